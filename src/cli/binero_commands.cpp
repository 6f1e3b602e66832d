#include <fmt/core.h>

#include <chrono>

#include "base/words.hpp"
#include "cli/captions.hpp"
#include "cli/layout.hpp"
#include "cli/play.hpp"
#include "cli/puzzles.hpp"

namespace marelle::cli {
namespace {

using Seconds = std::chrono::duration<double>;

const binero::Puzzle& grid_of(const Source& source) {
    return std::get<binero::Puzzle>(source.puzzle);
}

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

/// The source's progress, which also stops the work once `timeout` has passed from now.
Progress within(Seconds timeout, const Source& source) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    return [deadline, &source](double done) {
        return source.progress(done) && std::chrono::steady_clock::now() < deadline;
    };
}

/// The engine's diagnosis, with the option that would help.
binero::Diagnosis diagnosis_of(const Source& source, const binero::Answer& answer,
                               const Progress& progress) {
    binero::Diagnosis diagnosis = diagnose(grid_of(source), answer, progress);
    if (diagnosis.solvable_with_duplicates) {
        diagnosis.text = Message("solve.try_duplicates").with("text", diagnosis.text);
    } else if (answer.status == binero::Status::unknown) {
        diagnosis.text = Message("solve.out_of_time");
    }
    return diagnosis;
}

/// Plain rows, which every command reads back; on a terminal the clues and `lit` stand out.
std::string rows_text(const binero::Board& board, const Source& source,
                      const std::vector<Position>& lit = {}) {
    const std::vector<std::string> rows = to_rows(board);
    std::string text;
    for (const Position cell : board.positions()) {
        Ink ink = grid_of(source).clues[cell] == binero::Digit::empty ? Ink::plain : Ink::clue;
        ink = std::find(lit.begin(), lit.end(), cell) == lit.end() ? ink : Ink::lit;
        text += source.terminal->paint(rows[cell.row].substr(cell.column, 1), ink);
        text += cell.column + 1 == board.columns() ? "\n" : "";
    }
    return text;
}

Reply solve_grid(const Source& source, Seconds timeout) {
    const Progress progress = within(timeout, source);
    const binero::Answer answer = solve(grid_of(source), progress);
    const binero::Diagnosis diagnosis = diagnosis_of(source, answer, progress);
    const bool solved =
        answer.status == binero::Status::unique || answer.status == binero::Status::multiple;
    const Exit status = solved ? Exit::done : Exit::no;
    if (source.terminal->json()) {
        return {solved_line(source.origin, grid_of(source), answer, diagnosis), status};
    }
    std::string text = heading_of(source) + "# " + source.terminal->text(diagnosis.text) + "\n";
    for (const std::optional<binero::Board>& solution : {answer.solution, answer.other}) {
        text += solution ? rows_text(*solution, source, diagnosis.cells) + "\n" : "";
    }
    return {text + (answer.solution ? "" : "\n"), status};
}

Reply check_grid(const Source& source) {
    const binero::Verdict verdict =
        binero::check(grid_of(source).clues, grid_of(source).allow_duplicates);
    const Exit status = verdict.won ? Exit::done : Exit::no;
    if (source.terminal->json()) {
        return {checked_line(source.origin, verdict), status};
    }
    std::string text = heading_of(source) + source.terminal->text(verdict.text) + "\n";
    for (const binero::Violation& violation : verdict.violations) {
        text += "- " + source.terminal->text(violation.text) + "\n";
    }
    return {text, status};
}

Reply grade_grid(const Source& source, Seconds timeout) {
    const Progress progress = within(timeout, source);
    const std::optional<Level> level = grade(grid_of(source), progress);
    Message text("solve.out_of_time");
    if (level) {
        text = Message("grade.level").with("level", level_message(*level));
    } else if (const binero::Answer answer = solve(grid_of(source), progress);
               answer.status != binero::Status::unique) {
        text = Message("grade.none").with("cause", diagnosis_of(source, answer, progress).text);
    }
    return {source.terminal->json() ? graded_line(source.origin, level, text)
                                    : heading_of(source) + source.terminal->text(text) + "\n",
            level ? Exit::done : Exit::no};
}

Result<std::vector<binero::Hint>> steps_for(const binero::Puzzle& puzzle, bool all,
                                            const Progress& progress) {
    if (all || binero::check(puzzle.clues, puzzle.allow_duplicates).won) {
        return worked_solution(puzzle, progress);
    }
    return hint(puzzle, {puzzle.clues}, progress).map([](binero::Hint next) {
        return std::vector{std::move(next)};
    });
}

Exit show_hints(const Source& source, bool all, Seconds timeout, Terminal& terminal) {
    const Progress progress = within(timeout, source);
    const Result<std::vector<binero::Hint>> found = steps_for(grid_of(source), all, progress);
    const std::vector<binero::Hint> steps = found.value_or(std::vector<binero::Hint>());
    Message text(steps.empty() ? "hint.nothing_left" : "");
    if (!found) {
        const binero::Answer answer = solve(grid_of(source), progress);
        text = answer.solution ? Message("solve.out_of_time")
                               : diagnosis_of(source, answer, progress).text;
    }
    if (terminal.json()) {
        terminal.write(hinted_line(source.origin, steps, text));
    } else if (steps.empty()) {
        terminal.say(text);
    } else {
        int rank = 0;
        for (const binero::Hint& step : steps) {
            const std::string move = to_text(binero::Move{step.cell, step.digit});
            terminal.write(
                terminal.paint(fmt::format("{}. {} ({})", ++rank, move, name_of(step.technique)),
                               Ink::strong) +
                "\n");
            terminal.say(step.text);
        }
    }
    return found ? Exit::done : Exit::no;
}

Exit show_count(const Source& source, Seconds timeout, Terminal& terminal) {
    const Progress progress = within(timeout, source);
    const std::optional<std::uint64_t> count = count_solutions(grid_of(source), progress);
    if (terminal.json()) {
        terminal.write(counted_line(source.origin, count));
    } else if (count) {
        terminal.say(Message("count.solutions").with("count", std::to_string(*count)));
    } else {
        terminal.say(Message("solve.out_of_time"));
    }
    return count.value_or(0) > 0 ? Exit::done : Exit::no;
}

Result<Exit> run_binero_play(Arguments& arguments, Terminal& terminal) {
    return play_game(protocol::GameId::binero, arguments, terminal);
}

Result<Exit> run_binero_solve(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return answer_each(protocol::GameId::binero, arguments, terminal,
                       [timeout](const Source& source) { return solve_grid(source, timeout); });
}

Result<Exit> run_binero_check(Arguments& arguments, Terminal& terminal) {
    return answer_each(protocol::GameId::binero, arguments, terminal, check_grid);
}

Result<Exit> run_binero_grade(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return answer_each(protocol::GameId::binero, arguments, terminal,
                       [timeout](const Source& source) { return grade_grid(source, timeout); });
}

Result<Exit> run_binero_hint(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return one_source(protocol::GameId::binero, arguments, terminal, read_options_of(arguments))
        .map([&](const Source& source) {
            return show_hints(source, arguments.has("all"), timeout, terminal);
        });
}

Result<Exit> run_binero_count(Arguments& arguments, Terminal& terminal) {
    const Seconds timeout = timeout_of(arguments);
    return one_source(protocol::GameId::binero, arguments, terminal, read_options_of(arguments))
        .map([&](const Source& source) { return show_count(source, timeout, terminal); });
}

Result<Exit> run_binero_generate(Arguments& arguments, Terminal& terminal) {
    return generate_each(protocol::GameId::binero, arguments, terminal,
                         [&terminal](const protocol::AnyPuzzle& puzzle) {
                             return comment_on(puzzle, terminal) +
                                    write(std::get<binero::Puzzle>(puzzle));
                         });
}

}  // namespace

std::vector<Command> binero_commands() {
    const OptionList making = making_options(protocol::GameId::binero);
    const OptionList reading = reading_options(protocol::GameId::binero);
    const OptionList timed = reading + OptionList{{"timeout", "SECONDS"}};
    const OptionList jobs{{"jobs", "N"}};
    return {
        {"binero play", "[FILE]", making + OptionList{{"starter", "1|2|3"}, {"errors"}} + reading,
         "marelle binero play --size 8 --level medium --number 12", run_binero_play},
        {"binero solve", "FILE…", timed + jobs, "marelle binero solve grid.txt", run_binero_solve},
        {"binero check", "FILE…", reading + jobs, "marelle binero check grid.txt",
         run_binero_check},
        {"binero grade", "FILE…", timed + jobs, "marelle binero grade grid.txt", run_binero_grade},
        {"binero hint", "FILE", OptionList{{"all"}} + timed, "marelle binero hint grid.txt --all",
         run_binero_hint},
        {"binero count", "FILE", timed, "marelle binero count grid.txt", run_binero_count},
        {"binero generate", "",
         making + variant_options(protocol::GameId::binero) + OptionList{{"count", "N"}} + jobs,
         "marelle binero generate --size 10 --level hard --count 3", run_binero_generate},
    };
}

}  // namespace marelle::cli
