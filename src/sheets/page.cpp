#include "sheets/page.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle::sheets {
namespace {

constexpr double margin = 40;
constexpr double slot_gap = 16;
constexpr double panel_gap = 8;
constexpr double largest_cell = 64;
constexpr double line_spacing = 1.35;
constexpr double caption_height = 15;
/// Above the notes, there is room to write an answer by hand.
constexpr double notes_gap = 8;

constexpr Font title_font{18, Face::bold};
constexpr Font name_font{11};
constexpr Font rules_font{9.5};
constexpr Font caption_font{10, Face::bold};
constexpr Font note_font{9};
constexpr Font code_font{7, Face::code};
constexpr Font footer_font{7.5};

double height_of(const std::vector<std::string>& lines, Font font) {
    return static_cast<double>(lines.size()) * font.size * line_spacing;
}

/// Writes `lines` below `top_left`, and says where they end.
double write_lines(Svg& svg, Point top_left, const std::vector<std::string>& lines, Font font) {
    for (const std::string& line : lines) {
        svg.text({top_left.x, top_left.y + font.size}, line, font);
        top_left.y += font.size * line_spacing;
    }
    return top_left.y;
}

/// One way to set a figure in its slot.
struct Fit {
    double cell = 0;
    /// How its panels are laid out.
    Size panels{1, 1};
    double width = 0;
    double panels_height = 0;
    std::vector<std::string> notes;
    std::vector<std::string> code;
};

/// Text is as wide as the grids, unless they are narrow; wrapping it changes the height left for
/// them, so the cell shrinks until both agree.
Fit fit_with(const Figure& figure, const Box& slot, Size panels, Language language) {
    constexpr double narrowest_text = 185;
    const auto length = [](int count, int cells, double cell) {
        return count * (gutter + cells * cell) + (count - 1) * panel_gap;
    };
    const auto cell_for = [&](int count, int cells, double room) {
        return (room - length(count, cells, 0)) / (count * cells);
    };
    const std::string notes =
        Message("verbatim").with("text", figure.notes, "list.sentences").text(language);
    Fit fit{std::min(largest_cell, cell_for(panels.columns, figure.size.columns, slot.width)),
            panels};
    while (true) {
        fit.width = std::max(length(panels.columns, figure.size.columns, fit.cell),
                             std::min(narrowest_text, slot.width));
        fit.notes = wrapped(notes, note_font, fit.width - gutter);
        fit.code = wrapped(figure.code, code_font, fit.width - gutter);
        const double text = caption_height + notes_gap + height_of(fit.notes, note_font) +
                            height_of(fit.code, code_font);
        const double tallest = cell_for(panels.rows, figure.size.rows, slot.height - text);
        if (tallest >= fit.cell || fit.cell <= 0) {
            break;
        }
        fit.cell = tallest;
    }
    fit.panels_height = length(panels.rows, figure.size.rows, fit.cell);
    return fit;
}

/// How well `fit` serves the figure. Side by side, each row of a table lines up with its row of the
/// grid, which is worth some room as long as the cells stay large.
double ease_of(const Fit& fit, const Figure& figure) {
    const double ease = fit.cell / figure.smallest_cell;
    return fit.panels.rows == 1 && ease >= 2 ? 1.2 * ease : ease;
}

Fit fit_of(const Figure& figure, const Box& slot, Language language) {
    const Fit beside = fit_with(figure, slot, {1, figure.panels}, language);
    const Fit stacked = fit_with(figure, slot, {figure.panels, 1}, language);
    return ease_of(stacked, figure) > ease_of(beside, figure) ? stacked : beside;
}

/// The slot of rank `index` among `count`. A last row that is not full is centred.
Box slot_of(const Box& body, Size layout, int index, int count) {
    const Position at = layout.position_of(static_cast<std::size_t>(index));
    const int spare = std::max(0, (at.row + 1) * layout.columns - count);
    const double width = (body.width + slot_gap) / layout.columns;
    const double height = (body.height + slot_gap) / layout.rows;
    return {body.x + (at.column + 0.5 * spare) * width, body.y + at.row * height, width - slot_gap,
            height - slot_gap};
}

/// The rows and columns of slots that serve the most cramped figure best.
Size best_layout(const Page& page, const Box& body, Language language) {
    Size best{page.slots, 1};
    double best_ease = 0;
    for (int columns = 1; columns <= std::min(page.slots, 3); ++columns) {
        const Size layout{(page.slots + columns - 1) / columns, columns};
        double ease = largest_cell;
        for (const Figure& figure : page.figures) {
            const Fit fit = fit_of(figure, slot_of(body, layout, 0, page.slots), language);
            ease = std::min(ease, ease_of(fit, figure));
        }
        if (ease > 1.02 * best_ease) {
            best = layout;
            best_ease = ease;
        }
    }
    return best;
}

std::string caption_of(const Figure& figure, int number, Language language) {
    std::vector<Message> parts{
        Message("sheet.puzzle").with("number", number).with("size", size_text(figure.size))};
    if (figure.label.level) {
        parts.push_back(level_message(*figure.label.level));
    }
    if (figure.label.number > 0) {
        parts.push_back(Message("sheet.number").with("number", figure.label.number));
    }
    return Message("verbatim").with("text", std::move(parts), "sheet.dot").text(language);
}

void draw_figure(Svg& svg, const Figure& figure, const Box& slot, const Fit& fit,
                 std::string_view caption) {
    const double left = slot.x + (slot.width - fit.width) / 2 + gutter;
    const double top = slot.y + caption_height;
    svg.text({left, slot.y + caption_font.size}, caption,
             fitted(caption, caption_font, fit.width - gutter));
    std::vector<Panel> panels;
    for (const Position at : Positions(fit.panels)) {
        const double across = figure.size.columns * fit.cell + gutter + panel_gap;
        const double down = figure.size.rows * fit.cell + gutter + panel_gap;
        panels.push_back(
            {{left + at.column * across, top + gutter + at.row * down}, figure.size, fit.cell});
    }
    figure.draw(svg, panels);
    const double below = top + fit.panels_height + notes_gap;
    write_lines(svg, {left, write_lines(svg, {left, below}, fit.notes, note_font)}, fit.code,
                code_font);
}

/// A label, then `value` or a line to write on, from `start` to the abscissa `end`.
void draw_field(Svg& svg, Point start, double end, std::string_view label, std::string_view value) {
    svg.text(start, label, name_font);
    const double left = start.x + width_of(label, name_font) + 5;
    if (value.empty()) {
        svg.segments(std::array{Point{left, start.y + 2}, Point{end, start.y + 2}}, {0.6});
    } else {
        svg.text({left, start.y}, value, fitted(value, {12, Face::bold}, end - left));
    }
}

/// The rules of a page's figures. If they differ, each comes under the numbers of its puzzles.
std::string rules_of(const Page& page, Language language) {
    std::vector<std::pair<std::string, std::string>> groups;
    for (int number = page.first_puzzle; const Figure& figure : page.figures) {
        const std::string rules = figure.rules.text(language);
        const auto has_them = [&rules](const auto& group) { return group.first == rules; };
        if (const auto group = std::find_if(groups.begin(), groups.end(), has_them);
            group != groups.end()) {
            group->second += ", " + std::to_string(number++);
        } else {
            groups.emplace_back(rules, std::to_string(number++));
        }
    }
    if (groups.size() == 1) {
        return groups.front().first;
    }
    std::string text;
    for (const auto& [rules, numbers] : groups) {
        text.append(text.empty() ? "" : "\n")
            .append(Message("sheet.rules_of").with("numbers", numbers).text(language))
            .append(" ")
            .append(rules);
    }
    return text;
}

/// Draws all that is above the puzzles, and says where it ends.
double draw_heading(Svg& svg, const Page& page, const std::string& title, bool is_key,
                    Language language) {
    constexpr double date_width = 130;
    const double right = svg.width() - margin;
    double y = margin + 14;
    const std::string stamp = Message("sheet.stamp").with("code", page.stamp).text(language);
    svg.text({margin, y}, title,
             fitted(title, title_font, right - margin - width_of(stamp, note_font) - slot_gap));
    svg.text({right, y}, stamp, note_font, Anchor::end);
    y += 9;
    svg.segments(std::array{Point{margin, y}, Point{right, y}}, {1.2});
    if (!is_key || !page.pupil.empty()) {
        y += 26;
        const std::string name = printable(page.pupil);
        const bool has_date = !is_key && width_of(name, name_font) < 280;
        draw_field(svg, {margin, y}, has_date ? right - date_width - slot_gap : right,
                   Message("sheet.name").text(language), name);
        if (has_date) {
            draw_field(svg, {right - date_width, y}, right, Message("sheet.date").text(language),
                       "");
        }
    }
    y += 11;
    const std::string rules = rules_of(page, language);
    for (const std::string_view paragraph : split(rules, '\n')) {
        y = write_lines(svg, {margin, y}, wrapped(paragraph, rules_font, right - margin),
                        rules_font);
    }
    return y + 12;
}

void draw_footer(Svg& svg, const Page& page, Language language) {
    const double y = svg.height() - margin + 10;
    svg.text({margin, y}, Message("sheet.footer").text(language), footer_font);
    if (page.count > 1) {
        const Message rank =
            Message("sheet.page").with("page", page.number).with("count", page.count);
        svg.text({svg.width() - margin, y}, rank.text(language), footer_font, Anchor::end);
    }
}

}  // namespace

Point millimetres_of(Paper paper) {
    return paper == Paper::a4 ? Point{210, 297} : Point{215.9, 279.4};
}

Error about_puzzle(int number, std::string_view pupil, Message cause) {
    return {(pupil.empty() ? Message("sheet.about") : Message("sheet.about_pupil"))
                .with("number", number)
                .with("name", pupil)
                .with("cause", std::move(cause))};
}

Result<std::string> draw_page(const Page& page, Document document, const PageSetup& setup) {
    const Language language = setup.language;
    const bool is_key = document == Document::answers;
    const Message& game = page.figures.front().title;
    const std::string title =
        (is_key ? Message("sheet.key_of").with("game", game) : game).text(language);
    const Point paper = millimetres_of(setup.paper);
    Svg svg(paper.x, paper.y, title);
    const double top = draw_heading(svg, page, title, is_key, language);
    const Box body{margin, top, svg.width() - 2 * margin, svg.height() - margin - 6 - top};
    const Size layout = best_layout(page, body, language);
    int index = 0;
    for (const Figure& figure : page.figures) {
        const int number = page.first_puzzle + index;
        const Box slot = slot_of(body, layout, index++, static_cast<int>(page.figures.size()));
        const Fit fit = fit_of(figure, slot, language);
        if (fit.cell < figure.smallest_cell) {
            return fail(about_puzzle(
                number, page.pupil,
                (page.slots == 1 ? Message("sheet.too_large") : Message("sheet.too_many"))
                    .with("size", size_text(figure.size))
                    .with("count", page.slots)));
        }
        draw_figure(svg, figure, slot, fit, caption_of(figure, number, language));
    }
    draw_footer(svg, page, language);
    return std::move(svg).finish();
}

}  // namespace marelle::sheets
