#include "screen/page.hpp"

#include "screen/glyphs.hpp"
#include "screen/key_bar.hpp"
#include "screen/layout.hpp"

namespace marelle::screen {
namespace {

constexpr int gap = 2;
constexpr int narrowest_panel = 24;
constexpr int widest_panel = 44;
constexpr int fewest_note_rows = 4;
/// A small board and its notes are centred as if they were this high, so that neither moves when
/// the notes change.
constexpr int usual_height = 14;

struct Area {
    Position corner;
    Size size;
};

struct Areas {
    Area board;
    Area notes;
    bool side_by_side = false;
};

int body_rows(Size window) {
    return window.rows - 1 - key_bar_rows;
}

bool has_room_beside(Size board, Size window) {
    return 1 + board.columns + gap + narrowest_panel <= window.columns;
}

Areas areas_for(const Scene& scene, Size window) {
    const Size board = scene.board.canvas.size();
    const bool has_text = !scene.notes.empty() || !scene.counters.empty();
    const bool beside = has_text && has_room_beside(board, window);
    const int body = body_rows(window);
    const int reserved = has_text && !beside ? fewest_note_rows : 0;
    Size seen{std::min(board.rows, body - reserved), board.columns};
    if (board.columns + (seen.rows < board.rows ? 1 : 0) > window.columns) {
        // The signs that say that there is more take a column on each side.
        seen.columns = window.columns - 2;
    }
    const int top = 1 + std::max(body - std::max(seen.rows + 2 * reserved, usual_height), 0) / 2;
    if (beside) {
        const int panel = std::min(window.columns - 1 - seen.columns - gap, widest_panel);
        const int left = (window.columns - seen.columns - gap - panel + 1) / 2;
        return {
            {{top, left}, seen}, {{top, left + seen.columns + gap}, {1 + body - top, panel}}, true};
    }
    const int width = std::min(window.columns - 2, text_width);
    const int under = top + seen.rows + (body - seen.rows > 2 * reserved ? 1 : 0);
    return {{{top, (window.columns - seen.columns) / 2}, seen},
            {{under, (window.columns - width) / 2}, {1 + body - under, width}}};
}

/// The offset nearest to `offset` that shows `focus` and what is around it, along one axis.
int offset_for(int offset, std::optional<int> focus, int fixed, int seen, int whole, int around) {
    if (focus) {
        const int margin = std::min(around, (seen - fixed - 1) / 2);
        offset = std::max(std::min(offset, *focus - fixed - margin), *focus + margin + 1 - seen);
    }
    return std::clamp(offset, 0, whole - seen);
}

void draw_board(Canvas& window, const Board& board, Area area, Position& offset) {
    const Size whole = board.canvas.size();
    const auto [rows, columns] = area.size;
    const auto& focus = board.focus;
    offset = {offset_for(offset.row, focus ? std::optional(focus->row) : std::nullopt,
                         board.labels.rows, rows, whole.rows, 4),
              offset_for(offset.column, focus ? std::optional(focus->column) : std::nullopt,
                         board.labels.columns, columns, whole.columns, 12)};
    window.paste(area.corner, board.canvas.scrolled(area.size, board.labels, offset));
    const auto point = [&](bool has_more, int row, int column, const char* arrow) {
        if (has_more) {
            window.write({area.corner.row + row, area.corner.column + column},
                         {{arrow, {Ink::accent, true}}});
        }
    };
    point(offset.row > 0, 0, columns, "↑");
    point(offset.row + rows < whole.rows, rows - 1, columns, "↓");
    point(offset.column > 0, rows / 2, -1, "←");
    point(offset.column + columns < whole.columns, rows / 2, columns, "→");
}

std::vector<Line> text_of(const Scene& scene, const Areas& areas, const Look& look) {
    const int width = areas.notes.size.columns;
    std::vector<Line> lines;
    if (!scene.counters.empty()) {
        const Message counters = Message("verbatim")
                                     .with("text", scene.counters,
                                           areas.side_by_side ? SentenceKey("list.lines")
                                                              : SentenceKey("screen.between"));
        lines = lines_of({counters, Ink::strong}, width, look);
    }
    for (const Note& note : scene.notes) {
        if (areas.side_by_side && !lines.empty()) {
            lines.emplace_back();
        }
        const std::vector<Line> more = lines_of(note, width, look);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    return lines;
}

void draw_notes(Canvas& window, const std::vector<Line>& lines, Area area, const Look& look,
                Scroll& scroll) {
    const auto count = static_cast<int>(lines.size());
    const int shown = count > area.size.rows ? std::max(area.size.rows - 1, 0) : count;
    scroll.notes_page = shown < count ? shown : 0;
    scroll.notes = std::clamp(scroll.notes, 0, count - shown);
    for (int row = 0; row < shown; ++row) {
        window.write({area.corner.row + row, area.corner.column}, lines[scroll.notes + row]);
    }
    if (shown < count) {
        const bool at_end = scroll.notes + shown == count;
        window.write(
            {area.corner.row + shown, area.corner.column},
            {{look.text(at_end ? Message("screen.more_above") : Message("screen.more_below")),
              {Ink::accent, true},
              {at_end ? "pageup" : "pagedown"}}});
    }
}

void draw_title(Canvas& window, const Page& page, const Look& look) {
    const Style bar{.reversed = true};
    const std::string corner = " " + page.corner + " ";
    window.write({0, 0}, {{" " + look.text(page.title), {Ink::strong, true}},
                          {repeated(" ", look.window.columns), bar}});
    window.write({0, look.window.columns - width_of(corner)}, {{corner, bar}});
}

}  // namespace

std::string Look::text(const Message& message) const {
    return unicode ? message.text(language) : ascii_of(message.text(language));
}

bool Look::fits(Size board) const {
    if (by_lines) {
        return board.columns <= window.columns;
    }
    const int reserved = has_room_beside(board, window) ? 0 : fewest_note_rows;
    return board.columns <= window.columns && board.rows + reserved <= body_rows(window);
}

std::vector<Line> lines_of(const Note& note, int width, const Look& look) {
    std::vector<Line> lines;
    for (std::string& line : wrapped(look.text(note.text), width)) {
        lines.push_back({{std::move(line), {note.ink}}});
    }
    return lines;
}

Canvas compose(const Page& page, const Look& look, Scroll& scroll) {
    Canvas window(look.window);
    if (!look.window.contains({smallest_window.rows - 1, smallest_window.columns - 1})) {
        const Message advice = Message("screen.too_small")
                                   .with("columns", smallest_window.columns)
                                   .with("rows", smallest_window.rows);
        window.paste({}, Canvas::of(lines_of({advice}, look.window.columns, look)));
        return window;
    }
    const Areas areas = areas_for(page.scene, look.window);
    draw_title(window, page, look);
    draw_board(window, page.scene.board, areas.board, scroll.board);
    draw_notes(window, text_of(page.scene, areas, look), areas.notes, look, scroll);
    window.paste({look.window.rows - key_bar_rows, 0},
                 page.prompt ? prompt_bar(*page.prompt, look) : key_bar(page.keys, look));
    return window;
}

}  // namespace marelle::screen
