#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "games/cheese/files/file.hpp"
#include "games/cheese/front/json.hpp"
#include "games/cheese/hints/review.hpp"
#include "games/cheese/terminal/comparison.hpp"
#include "games/cheese/terminal/lesson/lesson.hpp"
#include "games/cheese/terminal/plug.hpp"
#include "games/cheese/terminal/scene.hpp"

namespace marelle::cheese {
namespace {

Json solved_json(const Hunt& solved, bool with_table) {
    const PathCounts paths = count_paths(solved);
    Json json;
    json["best"] = solved.max_score();
    json["path"] = row_columns(solved.optimal_path());
    json["paths"] = count_json(paths.all);
    json["best_paths"] = count_json(paths.best);
    json["count_start"] = solved.puzzle().rules.count_start;
    json["minimise"] = solved.puzzle().rules.minimise;
    if (with_table) {
        const Grid<Score>& table = solved.dp_table();
        json["table"] = rows_of(table.size(), [&table](Position cell) { return table[cell]; });
    }
    return json;
}

/// The grid with a best path, then perhaps its table. Past a screen, that is only rows of numbers.
std::string drawing_of(const Hunt& solved, bool with_table, int first, const Terminal& terminal) {
    const Grid<Score>& table = solved.dp_table();
    std::string text;
    if (!fits_a_screen(table.size())) {
        for (const Position cell : Positions(with_table ? table.size() : Size{})) {
            text += std::to_string(table[cell]) + (cell.column + 1 < table.columns() ? ' ' : '\n');
        }
        return text;
    }
    screen::Tiles tiles = path_tiles(solved.puzzle(), solved.optimal_path(), Ink::clue);
    tiles.first = first;
    text = printed(tiled(tiles, terminal.look()), terminal);
    if (!with_table) {
        return text;
    }
    for (const Position cell : table.positions()) {
        tiles.cells[cell] = {{std::to_string(table[cell])}, {" "}};
    }
    add_arrows(tiles, solved.optimal_path(), Ink::clue);
    return text + printed(tiled(tiles, terminal.look()), terminal);
}

Reply solve_table(Puzzle puzzle, const Source& source, bool with_table, int first) {
    Hunt hunt(std::move(puzzle));
    const std::vector<Position>& path = hunt.compute_optimal_path_dp();
    const Terminal& terminal = *source.terminal;
    if (terminal.json()) {
        return {source.line(solved_json(hunt, with_table))};
    }
    const std::string text = source.heading() + drawing_of(hunt, with_table, first, terminal);
    std::string cells;
    for (const Position cell : path) {
        cells += (cells.empty() ? "" : " ") + cell_text(cell, first);
    }
    const PathCounts paths = count_paths(hunt);
    const Message result = Message("solve.best")
                               .with("best", hunt.max_score())
                               .with("path", cells)
                               .with("all", to_message(paths.all))
                               .with("count", to_message(paths.best));
    return {text + terminal.text(result) + "\n"};
}

Result<Exit> run_solve(Arguments& arguments, Terminal& terminal) {
    const bool with_table = arguments.has("table");
    const int first = arguments.has("from-zero") ? 0 : 1;
    return answer_each(Game{}, arguments, terminal, [=](Puzzle puzzle, const Source& source) {
        return solve_table(std::move(puzzle), source, with_table, first);
    });
}

Result<Exit> run_generate(Arguments& arguments, Terminal& terminal) {
    return generate_each(Game{}, arguments, terminal, [&terminal](const Puzzle& puzzle, auto seed) {
        if (!terminal.json()) {
            return comment_on(puzzle, terminal) + write(puzzle);
        }
        Json json;
        json["grid"] = values_json(puzzle.values);
        json["best"] = Hunt(puzzle).compute_optimal_score_dp();
        add_making(json, puzzle.label, seed, to_code(puzzle));
        return json_line(json) + '\n';
    });
}

Result<Exit> run_lesson(Arguments& arguments, Terminal& terminal) {
    constexpr int longest_delay_ms = 60'000;
    Teaching teaching{.first = arguments.has("from-zero") ? 0 : 1};
    if (const std::optional<int> delay = arguments.integer("delay", 0, longest_delay_ms)) {
        teaching.delay = screen::Milliseconds(*delay);
    }
    if (const auto part = arguments.one_of("part", {"watch", "do", "compare"})) {
        teaching.part = static_cast<Part>(*part);
    }
    if (arguments.operands.empty() && !arguments.has("daily") && !size_of(arguments)) {
        arguments.set("size", arguments.has("number") ? "5" : "4");
    }
    const Result<Puzzle> puzzle = puzzle_to_play(Game{}, arguments, terminal);
    if (const Result<State> playable = puzzle.and_then(start); !playable) {
        return fail(playable.error());
    }
    const Lesson lesson(*puzzle, teaching.first == 0);
    if (terminal.json()) {
        terminal.write(json_line(lesson_json(lesson, terminal.language())) + '\n');
    } else {
        teach(lesson, teaching, terminal);
    }
    return exit_on_leaving();
}

Result<Exit> run_compare(Arguments& arguments, Terminal& terminal) {
    return one_puzzle(Game{}, arguments, terminal).map([&](const Picked<Puzzle>& picked) {
        if (!terminal.json()) {
            Comparison(picked.puzzle, arguments.has("from-zero") ? 0 : 1).print(terminal, false);
            return Exit::done;
        }
        for (const Method method : methods) {
            const MethodRun run = try_method(picked.puzzle, method);
            terminal.write(picked.source.line(run_json(run, terminal.language())));
        }
        return Exit::done;
    });
}

}  // namespace

std::vector<Command> commands_of(Game game) {
    const OptionList making = making_options(profile_of(game));
    const OptionList reading = reading_options(profile_of(game));
    const OptionList numbering{{"from-zero", "", "option.from-zero"}};
    const OptionList jobs{jobs_option};
    return {
        {"cheese play", "command.cheese.play", "[FILE]", making + reading,
         "marelle cheese play --size 7 --level hard", run_play<Game>},
        {"cheese lesson", "command.cheese.lesson", "[FILE]",
         OptionList{{"part", "watch|do|compare", "option.part"}, {"delay", "MS", "option.delay"}} +
             numbering + making + reading,
         "marelle cheese lesson table.txt --count-start --from-zero", run_lesson},
        {"cheese solve", "command.cheese.solve", "FILE…",
         OptionList{{"table", "", "option.table"}} + numbering + reading + jobs,
         "marelle cheese solve table.txt --count-start --table", run_solve},
        {"cheese generate", "command.cheese.generate", "", making + batch_options(),
         "marelle cheese generate --size 8 --level medium", run_generate},
        {"cheese compare", "command.cheese.compare", "FILE", numbering + reading,
         "marelle cheese compare table.txt --count-start", run_compare},
    };
}

std::vector<MenuEntry> menu_of(Game /*game*/) {
    return {{MenuEntry::Group::puzzles, "menu.cheese", "cheese play"},
            {MenuEntry::Group::lessons, "menu.lesson", "cheese lesson"}};
}

}  // namespace marelle::cheese
