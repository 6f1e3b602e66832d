#include <algorithm>
#include <fstream>

#include "cli/picking.hpp"
#include "cli/puzzles.hpp"
#include "protocol/sheets.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace marelle::cli {
namespace {

using Sets = std::vector<sheets::Set>;

bool has_extension(const std::string& path, std::string_view extension) {
    return lower_case(path).ends_with(extension);
}

/// One PDF of all the pages, made by `rsvg-convert` in a folder of its own.
Result<std::string> to_pdf(const std::vector<std::string>& pages, const Progress& progress) {
    const Result<ScratchFolder> folder = ScratchFolder::make();
    if (!folder) {
        return fail(folder.error());
    }
    const std::string output = folder->path() + "/pages.pdf";
    std::vector<std::string> command{"rsvg-convert", "--format", "pdf", "--output", output};
    bool written = true;
    for (const std::string& page : pages) {
        command.push_back(folder->path() + "/" + std::to_string(command.size()) + ".svg");
        written = written && (std::ofstream(command.back()) << page).flush();
    }
    const Outcome outcome = written ? run_program(command, progress) : Outcome::failed;
    if (outcome != Outcome::succeeded) {
        return fail(Message(outcome == Outcome::not_found ? "print.no_converter" : "print.failed"));
    }
    return read_file(output);
}

Result<std::vector<std::string>> names_of(const Arguments& arguments, Terminal& terminal) {
    const std::optional<std::string> path = arguments.text("names");
    if (!path) {
        return std::vector<std::string>{""};
    }
    const Result<std::string> bytes = read_file(*path);
    if (!bytes) {
        return fail(bytes.error());
    }
    Result<sheets::ClassList> list = sheets::read_names(*bytes);
    if (!list) {
        return fail(in_file(*path, list.error()));
    }
    for (const Error& warning : list->warnings) {
        terminal.warn(in_file(*path, warning));
    }
    return std::move(list->names);
}

Result<std::vector<protocol::AnyPuzzle>> puzzles_of_files(protocol::GameId game,
                                                          Arguments& arguments,
                                                          Terminal& terminal) {
    arguments.forbid(making_names(), "FILE");
    const Reader<protocol::AnyPuzzle> reader = reader_of(game, read_options_of(arguments));
    std::vector<protocol::AnyPuzzle> puzzles;
    Result<void> outcome = arguments.check();
    const auto take = [&](Found<protocol::AnyPuzzle> found, std::int64_t rank) {
        for (const Error& warning : found.warnings) {
            terminal.warn(warning);
        }
        outcome = std::move(found.value).map([&](protocol::AnyPuzzle puzzle) {
            if (const std::optional<Message> doubt = protocol::doubt_about(puzzle)) {
                terminal.warn({Message("sheet.about").with("number", rank).with("cause", *doubt)});
            }
            puzzles.push_back(std::move(puzzle));
        });
        return outcome && puzzles.size() <= limits::printed_puzzles;
    };
    for (const std::string& path : std::span(arguments.operands).subspan(1)) {
        const Result<void> read = outcome.and_then([&] {
            return read_picked(reader, path, Picker(arguments.text("pick")), terminal.progress(),
                               take);
        });
        if (!read || !outcome) {
            return fail(read ? outcome.error() : read.error());
        }
    }
    return puzzles;
}

Result<Sets> sets_of(protocol::GameId game, const std::vector<std::string>& names,
                     std::optional<int> per_page, Arguments& arguments, Terminal& terminal) {
    const std::optional<int> count = arguments.integer("count", 1, limits::printed_puzzles);
    if (arguments.operands.size() == 1) {
        if (!size_of(arguments) && !arguments.has("number")) {
            arguments.set("size", std::to_string(protocol::usual_sheet_side(game)));
        }
        const protocol::Wanted wanted = wanted_of(game, arguments);
        return arguments.check().and_then([&] { return check_wanted(wanted, true); }).and_then([&] {
            const int on_a_page = per_page.value_or(usual_per_page(wanted));
            return make_sets(wanted, names, count.value_or(on_a_page), on_a_page,
                             terminal.progress());
        });
    }
    return puzzles_of_files(game, arguments, terminal)
        .and_then([&](const std::vector<protocol::AnyPuzzle>& puzzles) {
            const auto share = static_cast<int>(puzzles.size() / names.size());
            if (!count && share == 0) {
                terminal.warn({Message("print.same_for_all")});
                return protocol::deal_sets(puzzles, names, std::nullopt);
            }
            const auto spare = std::ssize(puzzles) - share * std::ssize(names);
            if (!count && spare > 0) {
                terminal.warn({Message("print.left_over").with("count", spare)});
            }
            return protocol::deal_sets(puzzles, names, count.value_or(share));
        });
}

/// The files to write, each of which must be new to this command line and of a known kind.
Result<std::vector<std::string>> outputs_of(const Arguments& arguments) {
    if (!arguments.has("output")) {
        return fail(Message("print.no_output"));
    }
    std::vector<std::string> taken(arguments.operands.begin() + 1, arguments.operands.end());
    std::vector<std::string> outputs;
    for (const std::string_view option : {"output", "answers"}) {
        const std::optional<std::string> path = arguments.text(option);
        if (!path) {
            continue;
        }
        if (!has_extension(*path, ".pdf") && !has_extension(*path, ".html") &&
            !has_extension(*path, ".htm")) {
            return fail(Message("print.extension").with("file", *path));
        }
        if (std::any_of(taken.begin(), taken.end(),
                        [&path](const std::string& other) { return same_file(*path, other); })) {
            return fail(Message("print.same_file").with("file", *path));
        }
        taken.push_back(*path);
        outputs.push_back(*path);
    }
    return outputs;
}

/// Both documents are made before either is written, so that a key always matches its sheets.
Result<Exit> write_documents(const Sets& sets, const sheets::PageSetup& setup,
                             const std::vector<std::string>& outputs, Terminal& terminal) {
    // From here on there are temporary files, which Ctrl-C must not leave behind.
    Terminal::catch_interrupts();
    std::vector<std::pair<std::string, std::size_t>> documents;
    for (const std::string& path : outputs) {
        const auto kind = documents.empty() ? sheets::Document::sheets : sheets::Document::answers;
        const auto pages = draw_pages(sets, kind, setup, terminal.progress());
        Result<std::string> content = pages.and_then([&](const std::vector<std::string>& drawn) {
            return has_extension(path, ".pdf") ? to_pdf(drawn, terminal.progress())
                                               : to_html(drawn, kind, setup);
        });
        if (Terminal::interrupted()) {
            return Exit::interrupted;
        }
        if (!content) {
            return fail(content.error());
        }
        documents.emplace_back(std::move(*content), pages->size());
    }
    std::vector<NewFile> files;
    for (std::size_t rank = 0; rank < outputs.size(); ++rank) {
        files.push_back({outputs[rank], documents[rank].first});
    }
    if (const Result<void> written = write_files(files); !written) {
        return fail(written.error());
    }
    for (std::size_t rank = 0; rank < outputs.size(); ++rank) {
        const std::size_t pages = documents[rank].second;
        const Message done = Message("print.written")
                                 .with("file", outputs[rank])
                                 .with("count", static_cast<std::int64_t>(pages));
        terminal.write(terminal.json() ? protocol::printed_line(outputs[rank], pages)
                                       : terminal.text(done) + "\n");
    }
    return Exit::done;
}

OptionList options_for(protocol::GameId game) {
    return making_options(game) + reading_options(game);
}

void forbid_other_games_options(protocol::GameId game, Arguments& arguments) {
    const OptionList own = options_for(game);
    for (const protocol::GameId other : protocol::game_ids) {
        for (const Option& option : options_for(other)) {
            if (!has_option(own, option.name)) {
                arguments.forbid({option.name}, name_of(game));
            }
        }
    }
}

Result<Exit> run_print(Arguments& arguments, Terminal& terminal) {
    const Result<protocol::GameId> game = game_named(arguments.operands.front());
    const Result<std::vector<std::string>> outputs =
        game.and_then([&](protocol::GameId) { return outputs_of(arguments); });
    if (!outputs) {
        return fail(outputs.error());
    }
    forbid_other_games_options(*game, arguments);
    // A sheet asks for the way to the exit, so by default that is the game that its code opens.
    arguments.set("mode", arguments.text("mode").value_or("exit"));
    const std::optional<int> per_page = arguments.integer("per-page", 1, sheets::most_per_page);
    const auto paper = arguments.one_of("paper", {"a4", "letter"}) == 1U ? sheets::Paper::letter
                                                                         : sheets::Paper::a4;
    std::optional<std::uint64_t> seed;
    if (arguments.operands.size() == 1 && !arguments.has("number")) {
        // The seed is printed on each sheet, to make the same ones again, so a new one is short.
        seed = arguments.has("seed") ? seed_of(arguments) : 100'000 + seed_of(arguments) % 900'000;
        arguments.set("seed", std::to_string(*seed));
    }
    return names_of(arguments, terminal)
        .and_then([&](const std::vector<std::string>& names) {
            return sets_of(*game, names, per_page, arguments, terminal);
        })
        .and_then([&](const Sets& sets) {
            if (const auto shared = seed ? protocol::shared_puzzles(sets) : std::nullopt) {
                terminal.warn(*shared);
            }
            return write_documents(sets,
                                   {paper, per_page.value_or(protocol::usual_per_page(sets)),
                                    terminal.language(), seed},
                                   *outputs, terminal);
        });
}

}  // namespace

Command print_command() {
    const OptionList own{{.name = "output", .value = "OUT.pdf", .letter = 'o'},
                         {"answers", "KEY.pdf"},
                         {"names", "LIST"},
                         {"count", "N", "option.count_each"},
                         {"per-page", "K"},
                         {"paper", "a4|letter"}};
    return {"print", "binero|maze|cheese [FILE…]",
            own + options_for(protocol::GameId::binero) + options_for(protocol::GameId::maze) +
                options_for(protocol::GameId::cheese),
            "marelle print binero --size 8 --names class.txt -o sheets.pdf --answers key.pdf",
            run_print};
}

}  // namespace marelle::cli
