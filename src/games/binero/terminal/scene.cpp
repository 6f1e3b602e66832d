#include "games/binero/rules/cells.hpp"
#include "games/binero/terminal/plug.hpp"
#include "screen/tiles.hpp"

namespace marelle::binero {
namespace {

std::string digit_glyph(Digit digit) {
    if (digit == Digit::empty) {
        return "·";
    }
    return digit == Digit::one ? "1" : "0";
}

/// A cell before it is drawn. Its brackets say what its ink says.
struct Square {
    std::string glyph;
    Ink ink = Ink::plain;
    std::string_view brackets = "  ";
    bool is_clue = false;
};

Grid<Square> squares_of(const View& seen, const screen::Look& look) {
    Grid<Square> squares(seen.board.size());
    for (const Position cell : squares.positions()) {
        squares[cell] = {digit_glyph(seen.board[cell]),
                         seen.board[cell] == Digit::empty ? Ink::faint : Ink::plain};
        if (seen.clues[cell] != Digit::empty) {
            squares[cell] = {digit_glyph(seen.clues[cell]), Ink::clue, look.colour ? "  " : "[]",
                             true};
        }
    }
    return squares;
}

void light(Grid<Square>& squares, const std::vector<Position>& cells, Ink ink,
           std::string_view brackets) {
    for (const Position cell : cells) {
        squares[cell].ink = ink;
        squares[cell].brackets = brackets;
    }
}

void light_hint(Grid<Square>& squares, const Hint& hint, bool explained) {
    light(squares, hint.reasons, Ink::accent, "()");
    if (explained) {
        for (const Link& link : hint.chain) {
            for (const Position cell : link.cells) {
                if (link.digit != Digit::empty) {
                    squares[cell] = {digit_glyph(link.digit), Ink::accent, " ?"};
                }
            }
        }
        squares[hint.cell] = {digit_glyph(hint.digit), Ink::strong, "><"};
    } else {
        light(squares, {hint.cell}, Ink::accent, "><");
    }
}

screen::Margin counts_of(const View& seen, Digit digit) {
    const auto figures = [digit](const std::vector<Tally>& tallies, int length) {
        std::vector<screen::Span> spans;
        for (const Tally tally : tallies) {
            const bool is_full = tally.zeros + tally.ones == length;
            spans.push_back({std::to_string(digit == Digit::one ? tally.ones : tally.zeros),
                             {is_full ? Ink::faint : Ink::plain}});
        }
        return spans;
    };
    return {"#" + digit_glyph(digit), figures(seen.rows, seen.board.columns()),
            figures(seen.columns, seen.board.rows())};
}

Message tally_text(Message line, Tally tally) {
    return std::move(line).with("zeros", tally.zeros).with("ones", tally.ones);
}

/// The signs, with those that a hint relies on, and those that are shown broken, in reverse.
std::vector<screen::Joint> joints_of(const View& seen, const Grid<Square>& squares,
                                     const std::optional<Hint>& hint) {
    std::vector<screen::Joint> joints;
    for (const Sign& sign : seen.signs) {
        screen::Style style{Ink::strong};
        if (hint && std::find(hint->signs.begin(), hint->signs.end(), sign) != hint->signs.end()) {
            style = {Ink::accent, true};
        } else if (squares[sign.first].ink == Ink::bad &&
                   !find_broken_signs(seen.board, {sign}).empty()) {
            style = {Ink::bad, true};
        }
        joints.push_back({sign.first, sign.second, {sign_text(sign), style}});
    }
    return joints;
}

screen::Board board_of(const Grid<Square>& squares, const View& seen, const Sitting<Game>& sitting,
                       const screen::Look& look) {
    screen::Tiles tiles{.cells = Grid<screen::Line>(squares.size()),
                        .column_name = column_name,
                        .gap = 0,
                        .joints = joints_of(seen, squares, sitting.turn.hint)};
    if (!seen.finished && !look.by_lines) {
        tiles.focus = sitting.cursor;
        tiles.margins = {counts_of(seen, Digit::zero), counts_of(seen, Digit::one)};
    }
    for (const Position cell : squares.positions()) {
        const Square& square = squares[cell];
        const bool has_cursor = cell == tiles.focus;
        const Ink ink = has_cursor && square.ink == Ink::faint ? Ink::plain : square.ink;
        // A clue that is lit has lost its colour and its brackets.
        const bool underlined = square.is_clue && ink != Ink::clue;
        tiles.cells[cell] = {{{square.brackets.front()}, {ink, has_cursor}},
                             {square.glyph, {ink, has_cursor, underlined}},
                             {{square.brackets.back()}, {ink, has_cursor}}};
    }
    return tiled(tiles, look);
}

}  // namespace

Message aim_of(const Puzzle& puzzle) {
    if (!puzzle.signs.empty()) {
        return Message("play.binero.aim_signs");
    }
    return puzzle.allow_duplicates ? Message("play.binero.aim_duplicates")
                                   : Message("play.binero.aim");
}

screen::Scene scene_of(const Sitting<Game>& sitting, const screen::Look& look) {
    const View seen = view(sitting.session.puzzle(), sitting.session.state());
    const Verdict verdict = check(seen.board, seen.allow_duplicates, seen.signs);
    const Position cursor = sitting.cursor;
    Grid<Square> squares = squares_of(seen, look);
    screen::Scene scene;
    if (seen.finished) {
        scene.notes = {{Message("play.binero.won"), Ink::good}};
    } else if (sitting.turn.hint) {
        light_hint(squares, *sitting.turn.hint, sitting.hint_explained);
        if (sitting.hint_explained && !look.by_lines && cursor == sitting.turn.hint->cell) {
            scene.notes = {{Message("binero.screen.write")
                                .with("digit", digit_glyph(sitting.turn.hint->digit)),
                            Ink::faint}};
        }
    } else if (sitting.turn.checked || sitting.session.aids().contains(Aid::error_marks)) {
        if (sitting.turn.checked) {
            scene.notes = {{verdict.text, verdict.violations.empty() ? Ink::good : Ink::bad}};
        }
        for (const Violation& violation : verdict.violations) {
            light(squares, violation.cells, Ink::bad, "!!");
            scene.notes.push_back({violation.text});
        }
    } else if (verdict.complete) {
        scene.notes = {{look.by_lines ? Message("play.binero.full") : Message("binero.screen.full"),
                        Ink::bad}};
    }
    scene.board = board_of(squares, seen, sitting, look);
    if (!seen.finished) {
        const std::span<const Digit> cells = seen.board.cells();
        scene.counters = {Message("play.binero.counters")
                              .with("empty", std::count(cells.begin(), cells.end(), Digit::empty))};
    }
    if (scene.board.focus) {
        scene.counters.push_back(tally_text(
            Message("binero.screen.row").with("name", cursor.row + 1), seen.rows[cursor.row]));
        scene.counters.push_back(
            tally_text(Message("binero.screen.column").with("name", column_name(cursor.column)),
                       seen.columns[cursor.column]));
    }
    return scene;
}

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    const marking::Value& grid = call.arguments.front();
    // Rows and columns bear the indexes of the pupil's code.
    screen::Tiles tiles{.cells = Grid<screen::Line>(marking::size_of(grid)), .first = 0};
    for (const Position cell : tiles.cells.positions()) {
        const std::string& digit = cell_of(grid, cell).text;
        const std::string shown = digit.empty() ? "." : digit;
        const bool is_marked =
            std::find(fault.cells.begin(), fault.cells.end(), cell) != fault.cells.end();
        tiles.cells[cell] = {is_marked ? screen::Span{'[' + shown + ']', {Ink::bad}}
                                       : screen::Span{' ' + shown + ' '}};
    }
    return printed(tiled(tiles, terminal.look()), terminal);
}

}  // namespace marelle::binero
