#include "cli/puzzles.hpp"

#include <unistd.h>

#include "cli/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

namespace marelle::cli {
namespace {

using FoundPuzzle = Found<api::AnyPuzzle>;

FoundPuzzle naming_file(FoundPuzzle found, const std::string& path) {
    if (!found.value) {
        found.value = fail(in_file(path, found.value.error()));
    }
    for (Error& warning : found.warnings) {
        warning = in_file(path, warning);
    }
    return found;
}

Error nothing_picked(const std::string& pick, std::int64_t count,
                     const std::vector<Message>& names) {
    if (const std::optional<std::int64_t> number = to_integer(pick)) {
        return {Message("pick.number").with("number", *number).with("count", count)};
    }
    return {Message(names.empty() ? "pick.no_names" : "pick.name")
                .with("text", excerpt(pick))
                .with("names", names)};
}

}  // namespace

bool is_share_code(const std::string& operand) {
    return api::looks_like_code(operand) && access(operand.c_str(), F_OK) != 0;
}

Result<void> read_picked(api::GameId game, const std::string& path, const api::ReadOptions& options,
                         const std::optional<std::string>& pick, const Progress& progress,
                         const std::function<bool(FoundPuzzle found, std::int64_t rank)>& sink) {
    constexpr std::size_t most_names = 10;
    std::int64_t rank = 0;
    bool picked = false;
    std::vector<Message> names;
    const Sink<api::AnyPuzzle> choose = [&](FoundPuzzle found) {
        ++rank;
        if (pick && to_integer(*pick) != rank && excerpt(*pick) != excerpt(found.name)) {
            if (!found.name.empty() && names.size() < most_names) {
                names.push_back(verbatim(excerpt(found.name)));
            }
            return true;
        }
        picked = true;
        return sink(naming_file(std::move(found), path), rank) && !pick;
    };
    Result<void> read =
        (is_share_code(path) ? Input::over(path) : open_input(path, progress))
            .and_then([&](Input input) { return read_puzzles(game, input, options, choose); });
    if (read && !picked) {
        read = fail(pick ? nothing_picked(*pick, rank, names) : Error{Message("input.no_puzzle")});
    }
    return read.map_error([&path](const Error& error) { return in_file(path, error); });
}

Result<Source> one_source(api::GameId game, Arguments& arguments, Terminal& terminal,
                          const api::ReadOptions& options) {
    const std::string& path = arguments.operands.front();
    Result<Source> source = fail(Message());
    const auto take = [&](FoundPuzzle found, std::int64_t rank) {
        for (const Error& warning : found.warnings) {
            terminal.warn(warning);
        }
        if (path == "-") {
            terminal.listen_to_keyboard();
        }
        source = std::move(found.value).map([&](api::AnyPuzzle puzzle) {
            return Source{std::move(puzzle),
                          {path, rank, found.name, terminal.language()},
                          &terminal,
                          terminal.progress()};
        });
        return false;
    };
    return arguments.check()
        .and_then([&] {
            return read_picked(game, path, options, arguments.text("pick"), terminal.progress(),
                               take);
        })
        .and_then([&source] { return std::move(source); });
}

Result<api::AnyPuzzle> puzzle_to_play(api::GameId game, Arguments& arguments, Terminal& terminal) {
    api::ReadOptions options = read_options_of(arguments);
    if (!arguments.operands.empty()) {
        arguments.forbid(making_names(), "FILE");
        options.draw_with_seed = seed_of(arguments);
        return one_source(game, arguments, terminal, options).map([](Source source) {
            return std::move(source.puzzle);
        });
    }
    if (const std::optional<int> starter = arguments.integer("starter", 1, 3)) {
        arguments.forbid({"size", "rows", "columns", "level", "number", "allow-duplicates"},
                         "--starter");
        return arguments.check()
            .and_then([&] { return binero::starter(*starter); })
            .map([](binero::Puzzle puzzle) { return api::AnyPuzzle(std::move(puzzle)); });
    }
    const api::Wanted wanted = wanted_of(game, arguments);
    return arguments.check().and_then([&] { return check_wanted(wanted, true); }).and_then([&] {
        return make_puzzle(wanted, 0, terminal.progress());
    });
}

Result<Exit> answer_each(api::GameId game, Arguments& arguments, Terminal& terminal,
                         const std::function<Reply(const Source&)>& answer) {
    const api::ReadOptions options = read_options_of(arguments);
    Batch batch(terminal, jobs_of(arguments));
    if (const Result<void> usable = arguments.check(); !usable) {
        return fail(usable.error());
    }
    const Progress progress = [&batch](double done) { return batch.show_progress(done); };
    for (const std::string& path : arguments.operands) {
        const auto queue = [&](FoundPuzzle found, std::int64_t rank) {
            const std::size_t cells = found.value ? api::size_of(*found.value).area() : 0;
            batch.add(cells, [&, rank, found = std::move(found)]() mutable {
                const api::Origin origin{path, rank, found.name, terminal.language()};
                Reply reply = found.value
                                  ? answer({std::move(*found.value), origin, &terminal, progress})
                                  : refusal(found.value.error());
                reply.warnings = std::move(found.warnings);
                return reply;
            });
            return true;
        };
        if (const Result<void> read =
                read_picked(game, path, options, arguments.text("pick"), progress, queue);
            !read) {
            batch.add(0, [error = read.error()] { return refusal(error); });
        }
    }
    return batch.finish();
}

Result<Exit> generate_each(api::GameId game, Arguments& arguments, Terminal& terminal,
                           const std::function<std::string(const api::AnyPuzzle&)>& write) {
    const api::Wanted wanted = wanted_of(game, arguments);
    const int count = arguments.integer("count", 1, limits::batch).value_or(1);
    Batch batch(terminal, jobs_of(arguments), count);
    Result<void> possible = arguments.check().and_then([&] { return check_wanted(wanted, false); });
    if (possible && wanted.number) {
        possible = make_puzzle(wanted, count - 1).map([](const api::AnyPuzzle&) {});
    }
    if (!possible) {
        return fail(possible.error());
    }
    const auto make = [&](int index) {
        const Result<api::AnyPuzzle> puzzle =
            make_puzzle(wanted, index, [&batch](double done) { return batch.show_progress(done); });
        if (!puzzle) {
            return Reply{"", Exit::no, {}, puzzle.error()};
        }
        if (terminal.json()) {
            return Reply{api::generated_line(
                *puzzle, wanted.number ? std::nullopt : std::optional(wanted.seed))};
        }
        return Reply{(index == 0 ? "" : "\n") + write(*puzzle)};
    };
    const std::size_t cells =
        std::visit([](const auto& params) { return params.size.area(); }, wanted.params);
    for (int index = 0; index < count; ++index) {
        batch.add(cells, [&make, index] { return make(index); });
    }
    return batch.finish();
}

Message description_of(Size size, const Label& label) {
    std::vector<Message> parts{verbatim(size_text(size))};
    if (label.level) {
        parts.push_back(level_message(*label.level));
    }
    if (label.number != 0) {
        parts.push_back(Message("puzzle.number").with("number", label.number));
    }
    return Message("verbatim").with("text", parts, "list.comma");
}

std::string comment_on(const api::AnyPuzzle& puzzle, const Terminal& terminal) {
    const Size size = api::size_of(puzzle);
    const Label label = std::visit([](const auto& each) { return each.label; }, puzzle);
    const bool playable = std::max(size.rows, size.columns) <= limits::play_side;
    const Message text = Message(playable ? "puzzle.with_code" : "verbatim")
                             .with("text", description_of(size, label))
                             .with("code", playable ? api::to_code(puzzle) : "");
    return terminal.paint("# " + terminal.text(text), Ink::faint) + "\n";
}

std::string heading_of(const Source& source) {
    const api::Origin& origin = source.origin;
    const Message text = Message(origin.name.empty() ? "puzzle.heading" : "puzzle.named_heading")
                             .with("file", origin.file)
                             .with("rank", origin.index)
                             .with("name", origin.name);
    return source.terminal->paint("# " + text.text(origin.language), Ink::faint) + "\n";
}

}  // namespace marelle::cli
