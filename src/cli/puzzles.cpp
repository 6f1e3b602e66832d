#include "cli/puzzles.hpp"

#include "cli/picking.hpp"

namespace marelle::cli {

Result<Source> one_source(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                          const protocol::ReadOptions& options) {
    return read_one(reader_of(game, options), arguments, terminal)
        .map([&terminal](Picked<protocol::AnyPuzzle> picked) {
            return Source{std::move(picked.puzzle), std::move(picked.origin), &terminal,
                          terminal.progress()};
        });
}

Result<protocol::AnyPuzzle> puzzle_to_play(protocol::GameId game, Arguments& arguments,
                                           Terminal& terminal) {
    protocol::ReadOptions options = read_options_of(arguments);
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
            .map([](binero::Puzzle puzzle) { return protocol::AnyPuzzle(std::move(puzzle)); });
    }
    const protocol::Wanted wanted = wanted_of(game, arguments);
    return arguments.check().and_then([&] { return check_wanted(wanted, true); }).and_then([&] {
        return make_puzzle(wanted, 0, terminal.progress());
    });
}

Result<Exit> answer_each(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                         const std::function<Reply(const Source&)>& answer) {
    const Reader<protocol::AnyPuzzle> reader = reader_of(game, read_options_of(arguments));
    Batch batch(terminal, jobs_of(arguments));
    if (const Result<void> usable = arguments.check(); !usable) {
        return fail(usable.error());
    }
    const Progress progress = [&batch](double done) { return batch.show_progress(done); };
    for (const std::string& path : arguments.operands) {
        const auto queue = [&](Found<protocol::AnyPuzzle> found, std::int64_t rank) {
            const std::size_t cells = found.value ? protocol::size_of(*found.value).area() : 0;
            batch.add(cells, [&, rank, found = std::move(found)]() mutable {
                const protocol::Origin origin{path, rank, found.name, terminal.language()};
                Reply reply = found.value
                                  ? answer({std::move(*found.value), origin, &terminal, progress})
                                  : refusal(found.value.error());
                reply.warnings = std::move(found.warnings);
                return reply;
            });
            return true;
        };
        if (const Result<void> read =
                read_picked(reader, path, Picker(arguments.text("pick")), progress, queue);
            !read) {
            batch.add(0, [error = read.error()] { return refusal(error); });
        }
    }
    return batch.finish();
}

Result<Exit> generate_each(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                           const std::function<std::string(const protocol::AnyPuzzle&)>& write) {
    const protocol::Wanted wanted = wanted_of(game, arguments);
    const int count = arguments.integer("count", 1, limits::batch).value_or(1);
    Batch batch(terminal, jobs_of(arguments), count);
    Result<void> possible = arguments.check().and_then([&] { return check_wanted(wanted, false); });
    if (possible && wanted.number) {
        possible = make_puzzle(wanted, count - 1).map([](const protocol::AnyPuzzle&) {});
    }
    if (!possible) {
        return fail(possible.error());
    }
    const auto make = [&](int index) {
        const Result<protocol::AnyPuzzle> puzzle =
            make_puzzle(wanted, index, [&batch](double done) { return batch.show_progress(done); });
        if (!puzzle) {
            return Reply{"", Exit::no, {}, puzzle.error()};
        }
        if (terminal.json()) {
            return Reply{protocol::generated_line(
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

}  // namespace marelle::cli
