#include "cli/boards.hpp"
#include "cli/captions.hpp"
#include "cli/comparison.hpp"
#include "cli/lesson.hpp"
#include "cli/play.hpp"
#include "cli/puzzles.hpp"
#include "games/cheese/files/file.hpp"
#include "games/cheese/hints/review.hpp"

namespace marelle::cli {
namespace {

Reply solve_table(const Source& source, bool with_table, int first) {
    cheese::Hunt hunt(std::get<cheese::Puzzle>(source.puzzle));
    const std::vector<Position>& path = hunt.compute_optimal_path_dp();
    const Terminal& terminal = *source.terminal;
    if (terminal.json()) {
        return {solved_line(source.origin, hunt, with_table)};
    }
    std::string text = heading_of(source);
    if (fits_a_screen(size_of(hunt.puzzle()))) {
        text += cheese_board(hunt.puzzle(), path, false, terminal, first);
    }
    if (with_table) {
        text += score_table(hunt.dp_table(), path, terminal, first);
    }
    std::string cells;
    for (const Position cell : path) {
        cells += (cells.empty() ? "" : " ") + cheese::cell_text(cell, first);
    }
    const cheese::PathCounts paths = count_paths(hunt);
    const Message result = Message("solve.best")
                               .with("best", hunt.max_score())
                               .with("path", cells)
                               .with("all", to_message(paths.all))
                               .with("count", to_message(paths.best));
    return {text + terminal.text(result) + "\n"};
}

Result<Exit> run_cheese_play(Arguments& arguments, Terminal& terminal) {
    return play_game(protocol::GameId::cheese, arguments, terminal);
}

Result<Exit> run_cheese_solve(Arguments& arguments, Terminal& terminal) {
    const bool with_table = arguments.has("table");
    const int first = arguments.has("from-zero") ? 0 : 1;
    return answer_each(protocol::GameId::cheese, arguments, terminal, [=](const Source& source) {
        return solve_table(source, with_table, first);
    });
}

Result<Exit> run_cheese_generate(Arguments& arguments, Terminal& terminal) {
    return generate_each(protocol::GameId::cheese, arguments, terminal,
                         [&terminal](const protocol::AnyPuzzle& puzzle) {
                             return comment_on(puzzle, terminal) +
                                    write(std::get<cheese::Puzzle>(puzzle));
                         });
}

Result<Exit> run_cheese_compare(Arguments& arguments, Terminal& terminal) {
    return one_source(protocol::GameId::cheese, arguments, terminal, read_options_of(arguments))
        .map([&](const Source& source) {
            const auto& puzzle = std::get<cheese::Puzzle>(source.puzzle);
            if (!terminal.json()) {
                show_comparison(puzzle, terminal, arguments.has("from-zero") ? 0 : 1);
                return Exit::done;
            }
            for (const cheese::Method method : cheese::methods) {
                terminal.write(compared_line(source.origin, try_method(puzzle, method)));
            }
            return Exit::done;
        });
}

}  // namespace

std::vector<Command> cheese_commands() {
    const OptionList making = making_options(protocol::GameId::cheese);
    const OptionList reading = reading_options(protocol::GameId::cheese);
    const OptionList numbering{{"from-zero"}};
    const OptionList jobs{{"jobs", "N"}};
    return {
        {"cheese play", "[FILE]", making + reading, "marelle cheese play --size 7 --level hard",
         run_cheese_play},
        {"cheese lesson", "[FILE]",
         OptionList{{"part", "watch|do|compare"}, {"delay", "MS"}} + numbering + making + reading,
         "marelle cheese lesson table.txt --count-start --from-zero", run_lesson},
        {"cheese solve", "FILE…", OptionList{{"table"}} + numbering + reading + jobs,
         "marelle cheese solve table.txt --count-start --table", run_cheese_solve},
        {"cheese generate", "", making + OptionList{{"count", "N"}} + jobs,
         "marelle cheese generate --size 8 --level medium", run_cheese_generate},
        {"cheese compare", "FILE", numbering + reading,
         "marelle cheese compare table.txt --count-start", run_cheese_compare},
    };
}

}  // namespace marelle::cli
