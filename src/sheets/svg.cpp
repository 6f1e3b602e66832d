#include "sheets/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::sheets {
namespace {

constexpr double points_per_mm = 72 / 25.4;

std::string attributes_of(const Paint& paint) {
    std::string text = fmt::format(R"(fill="{}")", paint.fill);
    if (paint.stroke > 0) {
        text += fmt::format(R"( stroke="#000" stroke-width="{:.2f}")", paint.stroke);
    }
    if (paint.dot_spacing > 0) {
        text += fmt::format(R"( stroke-dasharray="0.01 {:.3f}")", paint.dot_spacing - 0.01);
    }
    return text;
}

std::string_view attributes_of(Face face) {
    switch (face) {
        case Face::bold:
            return R"( font-weight="bold")";
        case Face::code:
            return R"( font-family="DejaVu Sans Mono, Consolas, Menlo, monospace")";
        default:
            return "";
    }
}

/// In ems, after DejaVu Sans, the widest of the fonts that a page asks for.
double advance_of(std::string_view character) {
    constexpr std::size_t bytes_of_an_accented_letter = 2;
    if (character == "’" || made_of(character, " .,:;!'|ijlI")) {
        return 0.32;
    }
    if (made_of(character, "frt()-")) {
        return 0.41;
    }
    if (character.size() > bytes_of_an_accented_letter || made_of(character, "mMW@%")) {
        return 1;
    }
    const bool capital = character.front() >= 'A' && character.front() <= 'Z';
    return capital || made_of(character, "w&<>=+#") ? 0.8 : 0.635;
}

}  // namespace

Svg::Svg(double width_mm, double height_mm, std::string_view title)
    : width_(width_mm * points_per_mm),
      height_(height_mm * points_per_mm),
      markup_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.1f}mm" height="{:.1f}mm" )"
          R"(viewBox="0 0 {:.2f} {:.2f}" font-family="DejaVu Sans, Verdana, Arial, sans-serif">)"
          "\n<title>{}</title>\n",
          width_mm, height_mm, width_, height_, escaped(title))) {
    rectangle({0, 0, width_, height_}, {.fill = "#fff"});
}

void Svg::rectangle(const Box& box, const Paint& paint) {
    markup_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" {}/>)",
                           box.x, box.y, box.width, box.height, attributes_of(paint));
    markup_ += '\n';
}

void Svg::circle(Point centre, double radius, const Paint& paint) {
    markup_ += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" {}/>)", centre.x, centre.y,
                           radius, attributes_of(paint));
    markup_ += '\n';
}

void Svg::polyline(std::span<const Point> points, const Paint& paint) {
    markup_ += R"(<polyline stroke-linejoin="round" stroke-linecap="round" points=")";
    for (const Point point : points) {
        markup_ += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
    }
    markup_ += fmt::format("\" {}/>\n", attributes_of(paint));
}

void Svg::segments(std::span<const Point> ends, const Paint& paint) {
    markup_ += R"(<path stroke-linecap="square" d=")";
    for (std::size_t index = 0; index < ends.size(); ++index) {
        markup_ += fmt::format("{}{:.2f} {:.2f}", index % 2 == 0 ? 'M' : 'L', ends[index].x,
                               ends[index].y);
    }
    markup_ += fmt::format("\" {}/>\n", attributes_of(paint));
}

void Svg::text(Point at, std::string_view text, Font font, Anchor anchor) {
    markup_ += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{})", at.x, at.y,
                           font.size, attributes_of(font.face));
    if (anchor != Anchor::start) {
        markup_ += anchor == Anchor::middle ? R"( text-anchor="middle")" : R"( text-anchor="end")";
    }
    markup_ += fmt::format(">{}</text>\n", escaped(text));
}

void Svg::centred(Point centre, std::string_view text, Font font) {
    // rsvg-convert ignores `dominant-baseline`, so half a capital's height is added here.
    this->text({centre.x, centre.y + 0.365 * font.size}, text, font, Anchor::middle);
}

std::string Svg::finish() && {
    return std::move(markup_) + "</svg>\n";
}

std::string escaped(std::string_view text) {
    std::string safe = replace_all(printable(text), "&", "&amp;");
    safe = replace_all(replace_all(std::move(safe), "<", "&lt;"), ">", "&gt;");
    // U+FFFE and U+FFFF are valid UTF-8, but not valid XML.
    return replace_all(replace_all(std::move(safe), "\xEF\xBF\xBE", "�"), "\xEF\xBF\xBF", "�");
}

double width_of(std::string_view text, Font font) {
    if (font.face == Face::code) {
        return 0.603 * font.size * character_count(text);
    }
    double ems = 0;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        ems += advance_of(character);
        text.remove_prefix(character.size());
    }
    return ems * font.size * (font.face == Face::bold ? 1.13 : 1);
}

Font fitted(std::string_view text, Font font, double width) {
    const double needed = width_of(text, font);
    return {needed > width ? font.size * width / needed : font.size, font.face};
}

std::vector<std::string> wrapped(std::string_view text, Font font, double width) {
    std::vector<std::string> lines;
    for (text = trim(text); !text.empty();) {
        std::size_t end = 0;
        for (double used = 0; end < text.size();) {
            const std::string_view character = first_character(text.substr(end));
            used += width_of(character, font);
            if (used > width && end > 0) {
                end = std::min(end, text.rfind(' ', end));
                break;
            }
            end += character.size();
        }
        lines.emplace_back(text.substr(0, end));
        text = trim(text.substr(end));
    }
    return lines;
}

}  // namespace marelle::sheets
