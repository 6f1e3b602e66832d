#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Drawing in black on white. Lengths are in points, from the top left of the page.
namespace marelle::sheets {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

enum class Face { regular, bold, code };
enum class Anchor { start, middle, end };

struct Font {
    double size = 10;
    Face face = Face::regular;
};

/// Shapes are outlined in black unless `stroke` is 0.
struct Paint {
    double stroke = 0;
    std::string_view fill = "none";
    /// The distance between the dots of a dotted line, or 0 for a full one.
    double dot_spacing = 0;
};

/// One page. It has no `id`, so any number of them can be inlined in one HTML file.
class Svg {
public:
    Svg(double width_mm, double height_mm, std::string_view title);

    double width() const { return width_; }
    double height() const { return height_; }

    void rectangle(const Box& box, const Paint& paint);
    void circle(Point centre, double radius, const Paint& paint);
    void polyline(std::span<const Point> points, const Paint& paint);
    /// Separate straight lines, from each even point to the next, with square ends.
    void segments(std::span<const Point> ends, const Paint& paint);
    /// Writes `text`, which is never read as markup, on the baseline through `at`.
    void text(Point at, std::string_view text, Font font, Anchor anchor = Anchor::start);
    /// Writes a number or a capital centred on `centre`.
    void centred(Point centre, std::string_view text, Font font);

    /// The whole document.
    std::string finish() &&;

private:
    double width_;
    double height_;
    std::string markup_;
};

/// `text` as the content of an XML or HTML element.
std::string escaped(std::string_view text);

/// The width of `text`, on the generous side: the font is the reader's, so it cannot be measured.
double width_of(std::string_view text, Font font);

/// `font`, made smaller if `text` would not fit in `width`.
Font fitted(std::string_view text, Font font, double width);

/// `text` in lines of at most `width`, cut at spaces, or anywhere in a word that is too long.
std::vector<std::string> wrapped(std::string_view text, Font font, double width);

}  // namespace marelle::sheets
