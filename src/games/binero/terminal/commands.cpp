#include <fmt/format.h>
#include <chrono>
#include <nlohmann/json.hpp>

#include "games/binero/files/file.hpp"
#include "games/binero/front/json.hpp"
#include "games/binero/rules/cells.hpp"
#include "games/binero/terminal/plug.hpp"

namespace marelle::binero {
namespace {

using Seconds = std::chrono::duration<double>;

Seconds timeout_of(Arguments& arguments) {
    constexpr double usual = 10;
    constexpr double longest = 1e7;
    const std::optional<std::string> text = arguments.text("timeout");
    char* end = nullptr;
    const std::string number = replace_all(text.value_or(""), ",", ".");
    const double seconds = text ? std::strtod(number.c_str(), &end) : usual;
    if (text && (number.empty() || *end != '\0' || !(seconds >= 0 && seconds <= longest))) {
        arguments.blame("timeout", Message("usage.seconds"));
        return Seconds(usual);
    }
    return Seconds(seconds);
}

/// `source` with a progress that also stops the work once `timeout` has passed from now.
Source within(Seconds timeout, const Source& source) {
    Source timed = source;
    timed.progress = [deadline = std::chrono::steady_clock::now() + timeout, &source](double done) {
        return source.progress(done) && std::chrono::steady_clock::now() < deadline;
    };
    return timed;
}

/// The engine's diagnosis, with the option that would help.
Diagnosis diagnosis_of(const Puzzle& puzzle, const Answer& answer, const Progress& progress) {
    Diagnosis diagnosis = diagnose(puzzle, answer, progress);
    if (diagnosis.solvable_with_duplicates) {
        diagnosis.text = Message("solve.try_duplicates").with("text", diagnosis.text);
    } else if (answer.status == Status::unknown) {
        diagnosis.text = Message("solve.out_of_time");
    }
    return diagnosis;
}

/// The grid as every command reads it back; on a terminal the clues and `lit` stand out.
std::string rows_text(const Board& board, const Puzzle& puzzle, const Source& source,
                      const std::vector<Position>& lit = {}) {
    const std::vector<std::string> rows = to_rows(board);
    Grid<std::string> cells(board.size());
    std::string text;
    for (const Position cell : board.positions()) {
        Ink ink = puzzle.clues[cell] == Digit::empty ? Ink::plain : Ink::clue;
        ink = std::find(lit.begin(), lit.end(), cell) == lit.end() ? ink : Ink::lit;
        cells[cell] = source.terminal->paint(rows[cell.row].substr(cell.column, 1), ink);
        text.append(cells[cell]).append(cell.column + 1 == board.columns() ? "\n" : "");
    }
    return puzzle.signs.empty() ? text : diagram_of(cells, puzzle.signs);
}

/// What `signs_json` gives, without building it.
std::string signs_text(const std::vector<Sign>& signs) {
    std::string text;
    for (const Sign& sign : in_reading_order(signs)) {
        fmt::format_to(std::back_inserter(text), R"({}{{"cells":[[{},{}],[{},{}]],"same":{}}})",
                       text.empty() ? "" : ",", sign.first.row + 1, sign.first.column + 1,
                       sign.second.row + 1, sign.second.column + 1, sign.same);
    }
    return '[' + text + ']';
}

/// The members of `solution_json` for a unique solution, with the clues and the variant. They are
/// written by hand, since building the object would take longer than solving the puzzle.
std::string unique_members(const Puzzle& puzzle, const Board& solution, const std::string& text) {
    std::string members;
    const auto add_rows = [&members](const Board& board) {
        for (const std::string& row : to_rows(board)) {
            members.append(members.back() == '[' ? "\"" : ",\"").append(row) += '"';
        }
    };
    members += R"("rows":[)";
    add_rows(puzzle.clues);
    members += R"(],"status":"unique","solution":[)";
    add_rows(solution);
    members += R"(],"other":null,"cells":[],"conflicting_signs":[],)";
    members += R"("solvable_with_duplicates":false,"text":)";
    return members.append(json_line(text))
        .append(R"(,"allow_duplicates":)")
        .append(puzzle.allow_duplicates ? "true" : "false")
        .append(R"(,"signs":)")
        .append(signs_text(puzzle.signs));
}

Reply solve_grid(const Puzzle& puzzle, const Source& source) {
    const Progress& progress = source.progress;
    const Answer answer = solve(puzzle, progress);
    const Diagnosis diagnosis = diagnosis_of(puzzle, answer, progress);
    const bool solved = answer.status == Status::unique || answer.status == Status::multiple;
    const Exit status = solved ? Exit::done : Exit::no;
    if (source.terminal->json() && answer.status == Status::unique) {
        const std::string text = source.terminal->text(diagnosis.text);
        return {source.line_of_members(unique_members(puzzle, *answer.solution, text))};
    }
    if (source.terminal->json()) {
        Json json{{"rows", board_json(puzzle.clues)}};
        json.update(solution_json(answer, diagnosis, source.language()));
        json["allow_duplicates"] = puzzle.allow_duplicates;
        json["signs"] = signs_json(puzzle.signs);
        return {source.line(json), status};
    }
    std::string text = source.heading() + "# " + source.terminal->text(diagnosis.text) + "\n";
    for (const std::optional<Board>& solution : {answer.solution, answer.other}) {
        text += solution ? rows_text(*solution, puzzle, source, diagnosis.cells) + "\n" : "";
    }
    return {text + (answer.solution ? "" : "\n"), status};
}

Reply check_grid(const Puzzle& puzzle, const Source& source) {
    const Verdict verdict = check(puzzle.clues, puzzle.allow_duplicates, puzzle.signs);
    const Exit status = verdict.won ? Exit::done : Exit::no;
    if (source.terminal->json()) {
        return {source.line(verdict_json(verdict, source.language())), status};
    }
    std::string text = source.heading() + source.terminal->text(verdict.text) + "\n";
    for (const Violation& violation : verdict.violations) {
        text += "- " + source.terminal->text(violation.text) + "\n";
    }
    return {text, status};
}

Reply grade_grid(const Puzzle& puzzle, const Source& source) {
    const Progress& progress = source.progress;
    const std::optional<Level> level = grade(puzzle, progress);
    Message text("solve.out_of_time");
    if (level) {
        text = Message("grade.level").with("level", level_message(*level));
    } else if (const Answer answer = solve(puzzle, progress); answer.status != Status::unique) {
        text = Message("grade.none").with("cause", diagnosis_of(puzzle, answer, progress).text);
    }
    return {source.terminal->json()
                ? source.line({{"level", level_json(level)}, {"text", source.terminal->text(text)}})
                : source.heading() + source.terminal->text(text) + "\n",
            level ? Exit::done : Exit::no};
}

Result<std::vector<Hint>> steps_for(const Puzzle& puzzle, bool all, const Progress& progress) {
    if (all || check(puzzle.clues, puzzle.allow_duplicates, puzzle.signs).won) {
        return worked_solution(puzzle, progress);
    }
    return hint(puzzle, {puzzle.clues}, progress).map([](Hint next) {
        return std::vector{std::move(next)};
    });
}

Exit show_hints(const Puzzle& puzzle, const Source& source, const Arguments& arguments,
                Terminal& terminal) {
    const Progress& progress = source.progress;
    const Result<std::vector<Hint>> found = steps_for(puzzle, arguments.has("all"), progress);
    const std::vector<Hint> steps = found.value_or(std::vector<Hint>());
    Message text = steps.empty() ? Message("hint.nothing_left") : Message();
    if (!found) {
        const Answer answer = solve(puzzle, progress);
        text = answer.solution ? Message("solve.out_of_time")
                               : diagnosis_of(puzzle, answer, progress).text;
    }
    if (terminal.json()) {
        terminal.write(source.line(
            {{"steps", hints_json(steps, source.language())}, {"text", terminal.text(text)}}));
    } else if (steps.empty()) {
        terminal.say(text);
    } else {
        int rank = 0;
        for (const Hint& step : steps) {
            const std::string move = to_text(Move{step.cell, step.digit});
            terminal.write(
                terminal.paint(fmt::format("{}. {} ({})", ++rank, move, name_of(step.technique)),
                               Ink::strong) +
                "\n");
            terminal.say(step.text);
        }
    }
    return found ? Exit::done : Exit::no;
}

Exit show_count(const Puzzle& puzzle, const Source& source, const Arguments& /*arguments*/,
                Terminal& terminal) {
    const Progress& progress = source.progress;
    const std::optional<std::uint64_t> count = count_solutions(puzzle, progress);
    if (terminal.json()) {
        terminal.write(source.line({{"count", count ? large_number(*count) : Json()}}));
    } else if (count) {
        terminal.say(Message("count.solutions").with("count", std::to_string(*count)));
    } else {
        terminal.say(Message("solve.out_of_time"));
    }
    return count.value_or(0) > 0 ? Exit::done : Exit::no;
}

Result<Puzzle> starter_given(Arguments& arguments) {
    const std::optional<int> number = arguments.integer("starter", 1, 3);
    if (!arguments.operands.empty()) {
        arguments.forbid({"starter"}, "FILE");
    }
    forbid_making(profile_of(Game{}), arguments, "--starter");
    arguments.forbid({"allow-duplicates"}, "--starter");
    return arguments.check().and_then([&number] { return starter(*number); });
}

Result<Exit> run_play_command(Arguments& arguments, Terminal& terminal) {
    const Aids aids = arguments.has("errors") ? Aids{Aid::error_marks} : Aids{};
    return (arguments.has("starter") ? starter_given(arguments)
                                     : puzzle_to_play(Game{}, arguments, terminal))
        .and_then([&](const Puzzle& puzzle) {
            return play_puzzle(Game{}, puzzle, aids, arguments, terminal);
        });
}

/// A command that gives the `answer` for each grid, within `--timeout`.
template <auto answer>
Result<Exit> on_each_grid(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return answer_each(Game{}, arguments, terminal,
                       [timeout](const Puzzle& puzzle, const Source& source) {
                           return answer(puzzle, within(timeout, source));
                       });
}

/// The same for one grid.
template <auto show>
Result<Exit> on_one_grid(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return one_puzzle(Game{}, arguments, terminal).map([&](const Picked<Puzzle>& picked) {
        return show(picked.puzzle, within(timeout, picked.source), arguments, terminal);
    });
}

Result<Exit> run_generate(Arguments& arguments, Terminal& terminal) {
    return generate_each(Game{}, arguments, terminal, [&terminal](const Puzzle& puzzle, auto seed) {
        if (!terminal.json()) {
            return comment_on(puzzle, terminal) + write(puzzle);
        }
        Json json;
        json["rows"] = board_json(puzzle.clues);
        json["solution"] = board_json(solve(puzzle).solution);
        json["allow_duplicates"] = puzzle.allow_duplicates;
        json["signs"] = signs_json(puzzle.signs);
        add_making(json, puzzle.label, seed, to_code(puzzle));
        return json_line(json) + '\n';
    });
}

}  // namespace

std::vector<Command> commands_of(Game game) {
    const OptionList making = making_options(profile_of(game));
    const OptionList reading = reading_options(profile_of(game));
    const OptionList timed = reading + OptionList{{"timeout", "SECONDS", "option.timeout"}};
    const OptionList jobs{jobs_option};
    return {
        {"binero play", "command.binero.play", "[FILE]",
         making +
             OptionList{{"starter", "1|2|3", "option.starter"}, {"errors", "", "option.errors"}} +
             reading,
         "marelle binero play --size 8 --level medium --number 12", run_play_command},
        {"binero solve", "command.binero.solve", "FILE…", timed + jobs,
         "marelle binero solve grid.txt", on_each_grid<solve_grid>},
        {"binero check", "command.binero.check", "FILE…", reading + jobs,
         "marelle binero check grid.txt", on_each_grid<check_grid>},
        {"binero grade", "command.binero.grade", "FILE…", timed + jobs,
         "marelle binero grade grid.txt", on_each_grid<grade_grid>},
        {"binero hint", "command.binero.hint", "FILE",
         OptionList{{"all", "", "option.all"}} + timed, "marelle binero hint grid.txt --all",
         on_one_grid<show_hints>},
        {"binero count", "command.binero.count", "FILE", timed, "marelle binero count grid.txt",
         on_one_grid<show_count>},
        {"binero generate", "command.binero.generate", "",
         making + profile_of(game).variant + batch_options(),
         "marelle binero generate --size 10 --level hard --count 3", run_generate},
    };
}

std::vector<MenuEntry> menu_of(Game /*game*/) {
    return {{MenuEntry::Group::puzzles, "menu.binero", "binero play"},
            {MenuEntry::Group::others, "menu.starters", "binero play", "starter=1", "menu.starter",
             "starter"}};
}

}  // namespace marelle::binero
