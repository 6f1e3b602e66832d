#include "games/cheese/terminal/scene.hpp"
#include "games/cheese/hints/review.hpp"
#include "games/cheese/rules/rules.hpp"
#include "games/cheese/terminal/lesson/lesson.hpp"
#include "games/cheese/terminal/plug.hpp"

namespace marelle::cheese {
namespace {

screen::Scene hunt_scene(const Sitting<Game>& sitting, const View& seen, const screen::Look& look) {
    const Puzzle& puzzle = sitting.session.puzzle();
    screen::Tiles tiles = path_tiles(puzzle, seen.path, Ink::clue);
    const Position here = seen.path.back();
    for (const Position cell : seen.path) {
        // What was eaten is gone, and the arrow takes its place. A wide number keeps its room, so
        // that the grid does not change size.
        screen::Line& tile = tiles.cells[cell];
        const std::string arrow = tile.back().text == " " ? tile.front().text : tile.back().text;
        const std::string room(static_cast<std::size_t>(width_of(tile) - 2), ' ');
        tile = {{room + (cell == here ? "R" : arrow) + " ", {Ink::clue, cell == here}}};
    }
    if (const auto& hint = sitting.turn.hint) {
        for (screen::Span& span : tiles.cells[after(here, hint->direction)]) {
            span.style = {Ink::accent, true};
        }
    }
    tiles.focus = here;
    return {tiled(tiles, look),
            {Message("cheese.screen.position").with("position", cell_text(here)),
             Message("cheese.screen.score").with("score", seen.score)}};
}

screen::Scene ending_scene(const Session<Game>& session, const View& seen,
                           const screen::Look& look) {
    const Puzzle& puzzle = session.puzzle();
    const Review result = review(puzzle, session.state());
    const auto title = [&look](SentenceKey key, Score score, Ink ink) {
        return screen::Line{{look.text(Message(key).with("score", score)), {ink}}};
    };
    screen::Tiles played = path_tiles(puzzle, seen.path, Ink::clue);
    std::vector<Message> sentences(result.text.begin() + 1, result.text.end());
    for (const Mistake& mistake : result.mistakes) {
        for (screen::Span& span : played.cells[mistake.from]) {
            span.style = {Ink::bad, true};
        }
        sentences.push_back(mistake.text);
    }
    screen::Scene scene;
    if (result.perfect) {
        scene.board = tiled(played, look);
        scene.counters = {Message("cheese.screen.score").with("score", seen.score)};
    } else {
        scene.board =
            paired(title("play.cheese.your_path", seen.score, Ink::clue), tiled(played, look, 2),
                   title("play.cheese.best_path", result.best, Ink::good),
                   tiled(path_tiles(puzzle, result.best_path, Ink::good), look, 2), look);
    }
    scene.notes = {
        {look.by_lines ? result.text.front()
                       : Message("cheese.screen.lesson").with("result", result.text.front()),
         result.perfect ? Ink::good : Ink::strong},
        {Message("verbatim").with("text", sentences, "list.sentences")}};
    if (look.by_lines && !result.perfect) {
        scene.notes.push_back(
            {Message("play.cheese.lesson").with("code", to_code(puzzle)), Ink::faint});
    }
    return scene;
}

}  // namespace

void add_arrows(screen::Tiles& tiles, std::span<const Position> path, Ink ink) {
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Position from = path[step - 1];
        screen::Line& tile = tiles.cells[from];
        tile[tile.front().text == "·" ? 0 : 1] = {path[step].row == from.row ? "→" : "↓", {ink}};
    }
}

screen::Tiles path_tiles(const Puzzle& puzzle, std::span<const Position> path, Ink ink) {
    const bool weighted = is_weighted(puzzle);
    screen::Tiles tiles{Grid<screen::Line>(size_of(puzzle))};
    for (const Position cell : tiles.cells.positions()) {
        const Score value = value_of(puzzle, cell);
        screen::Span sign{std::to_string(value)};
        if (!weighted) {
            sign = value == 1 ? screen::Span{"▲", {Ink::accent}} : screen::Span{"·", {Ink::faint}};
        }
        tiles.cells[cell] = {sign, {" "}};
    }
    add_arrows(tiles, path, ink);
    return tiles;
}

Message aim_of(const Puzzle& puzzle) {
    if (puzzle.rules.minimise) {
        return Message("play.cheese.aim_least");
    }
    return is_weighted(puzzle) ? Message("play.cheese.aim_weights") : Message("play.cheese.aim");
}

screen::Bindings keys_of(Sitting<Game>& sitting) {
    const Session<Game>& session = sitting.session;
    const auto learn = [&](const screen::Key&) {
        teach(Lesson(session.puzzle()), {}, sitting.terminal);
    };
    const auto walk = [&](const screen::Key& key) {
        sitting.play(direction_of(key, session.state().path.back()));
    };
    if (session.is_over()) {
        return {{"cheese.keys.lesson", "enter", learn}};
    }
    // Left and up are there to be told that Rémy does not go that way.
    return {{"cheese.keys.walk", "right down d s l j click", walk, 2},
            {"cheese.keys.no_way", screen::walking_keys, walk, 0}};
}

screen::Scene scene_of(const Sitting<Game>& sitting, const screen::Look& look) {
    const View seen = view(sitting.session.puzzle(), sitting.session.state());
    return seen.finished ? ending_scene(sitting.session, seen, look)
                         : hunt_scene(sitting, seen, look);
}

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    const screen::Tiles tiles =
        path_tiles(puzzle_of(call.arguments.front()), fault.right_trail, Ink::clue);
    return printed(tiled(tiles, terminal.look()), terminal);
}

}  // namespace marelle::cheese
