#include <fmt/ranges.h>
#include <algorithm>
#include <fstream>

#include "cli/commands.hpp"
#include "cli/printed_sets.hpp"
#include "protocol/printing.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace marelle::cli {
namespace {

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
        return fail(outcome == Outcome::not_found ? Message("print.no_converter")
                                                  : Message("print.failed"));
    }
    return read_file(output);
}

Result<sheets::ClassList> names_of(const Arguments& arguments, Terminal& terminal) {
    const std::optional<std::string> path = arguments.text("names");
    if (!path) {
        return sheets::ClassList{{""}};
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
    if (const Error summary = in_file(*path, {summary_of(*list)}); terminal.json()) {
        terminal.complain(summary);
    } else {
        terminal.say(summary.message);
    }
    return list;
}

Result<std::vector<sheets::Printable>> puzzles_of_files(AnyGame game, Arguments& arguments,
                                                        Terminal& terminal) {
    if (arguments.operands.size() > 1) {
        forbid_making(protocol::profile_of(game), arguments, "FILE");
    }
    const Reader<protocol::AnyPuzzle> reader = protocol::reader_of(game, arguments, std::nullopt);
    std::vector<sheets::Printable> puzzles;
    Result<void> outcome = arguments.check();
    const auto take = [&](const Found<protocol::AnyPuzzle>& found, std::int64_t rank) {
        for (const Error& warning : found.warnings) {
            terminal.warn(warning);
        }
        outcome = found.value.map([&](const protocol::AnyPuzzle& puzzle) {
            const auto doubt_of = [](auto rules, const auto& each) {
                return doubt_about(rules, each);
            };
            if (const std::optional<Message> doubt = protocol::visit_puzzle(doubt_of, puzzle)) {
                terminal.warn({Message("sheet.about").with("number", rank).with("cause", *doubt)});
            }
            puzzles.push_back(protocol::to_printable(puzzle));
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
Result<Exit> write_documents(const sheets::Printout& printout,
                             const std::vector<std::string>& outputs, Terminal& terminal) {
    // From here on there are temporary files, which Ctrl-C must not leave behind.
    Terminal::catch_interrupts();
    std::vector<std::pair<std::string, std::size_t>> documents;
    for (const std::string& path : outputs) {
        const auto kind = documents.empty() ? sheets::Document::sheets : sheets::Document::answers;
        const auto pages = draw_pages(printout.sets, kind, printout.setup, terminal.progress());
        Result<std::string> content = pages.and_then([&](const std::vector<std::string>& drawn) {
            return has_extension(path, ".pdf") ? to_pdf(drawn, terminal.progress())
                                               : to_html(drawn, kind, printout.setup);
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
    if (const Result<void> kept = printout.dealt ? keep_printed(*printout.dealt) : Result<void>();
        !kept) {
        terminal.warn(kept.error());
    }
    for (std::size_t rank = 0; rank < outputs.size(); ++rank) {
        const std::size_t pages = documents[rank].second;
        const Message done = Message("print.written")
                                 .with("file", outputs[rank])
                                 .with("count", static_cast<std::int64_t>(pages));
        terminal.write(terminal.json() ? file_line(outputs[rank], pages)
                                       : terminal.text(done) + "\n");
    }
    return Exit::done;
}

OptionList options_for(AnyGame game) {
    const Profile profile = protocol::profile_of(game);
    return making_options(profile) + reading_options(profile);
}

OptionList options_for_any_game() {
    OptionList options;
    for (const AnyGame game : protocol::all_games) {
        options = options + options_for(game);
    }
    return options;
}

std::vector<std::string_view> game_names() {
    std::vector<std::string_view> names(protocol::all_games.size());
    std::transform(protocol::all_games.begin(), protocol::all_games.end(), names.begin(),
                   protocol::name_of);
    return names;
}

Result<sheets::Printout> printout_of(AnyGame game, Arguments& arguments, Terminal& terminal) {
    for (const Option& option : options_for_any_game()) {
        if (!has_option(options_for(game), option.name)) {
            arguments.forbid({option.name}, protocol::name_of(game));
        }
    }
    protocol::set_sheet_defaults(game, arguments);
    // The seed is printed on each sheet, to make the same ones again, so a new one is short.
    arguments.spare_seed = 100'000 + arguments.spare_seed % 900'000;
    const Result<sheets::ClassList> list = names_of(arguments, terminal);
    if (!list) {
        return fail(list.error());
    }
    return puzzles_of_files(game, arguments, terminal).and_then([&](const auto& puzzles) {
        const sheets::Order order{.names = list->names,
                                  .swapped = list->swapped,
                                  .language = terminal.language(),
                                  .printed = printed_sets()};
        return protocol::plan_sheets(game, puzzles, order, arguments, terminal.progress());
    });
}

/// A seed cannot prove that the options, or a list that was printed elsewhere, are as they were.
void say_what_to_compare(const sheets::Printout& printout, const Arguments& arguments,
                         Terminal& terminal) {
    if (!arguments.has("seed") || !arguments.has("names") || arguments.has("stamp")) {
        return;
    }
    const sheets::Set& first = printout.sets.front();
    const Message advice = Message("print.seed.compare")
                               .with("name", first.name)
                               .with("stamp", stamp_of(first.puzzles, printout.setup.seed).text());
    if (terminal.json()) {
        terminal.complain({advice});
    } else {
        terminal.say(advice);
    }
}

Result<Exit> run_print(Arguments& arguments, Terminal& terminal) {
    const std::string& name = arguments.operands.front();
    const std::optional<AnyGame> game = protocol::game_named(name);
    if (!game) {
        return fail(Message("print.game")
                        .with("text", excerpt(name))
                        .with("names", one_of_message(game_names())));
    }
    return outputs_of(arguments).and_then([&](const std::vector<std::string>& outputs) {
        return printout_of(*game, arguments, terminal)
            .and_then([&](const sheets::Printout& printout) {
                for (const Error& warning : printout.warnings) {
                    terminal.warn(warning);
                }
                say_what_to_compare(printout, arguments, terminal);
                return write_documents(printout, outputs, terminal);
            });
    });
}

}  // namespace

Command print_command() {
    static const std::string operands = fmt::format("{} [FILE…]", fmt::join(game_names(), "|"));
    static const std::string example =
        fmt::format("marelle print {} --size 8 --names class.txt -o sheets.pdf --answers key.pdf",
                    game_names().front());
    const OptionList own{{"output", "OUT.pdf", "option.output", 'o'},
                         {"answers", "KEY.pdf", "option.answers"},
                         {"names", "LIST", "option.names"},
                         {"stamp", "STAMP", "option.stamp"}};
    return {"print",  "command.print",
            operands, own + protocol::layout_options() + options_for_any_game(),
            example,  run_print};
}

}  // namespace marelle::cli
