#include "screen/layout.hpp"

#include "base/text.hpp"

namespace marelle {

std::string pad_left(std::string_view text, int width) {
    return repeated(" ", width - screen::width_of(text)).append(text);
}

std::string pad_right(std::string_view text, int width) {
    return std::string(text) + repeated(" ", width - screen::width_of(text));
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int time = 0; time < times; ++time) {
        result += text;
    }
    return result;
}

std::string wrap(std::string_view text, int width) {
    std::string result;
    for (const std::string_view line : split(text, '\n')) {
        int used = -1;
        for (const std::string_view word : split(line, ' ')) {
            const bool fits = used + 1 + screen::width_of(word) <= width;
            result.append(used < 0 ? "" : fits ? " " : "\n").append(word);
            used = (fits ? used + 1 : 0) + screen::width_of(word);
        }
        result += '\n';
    }
    result.pop_back();
    return result;
}

std::vector<std::string> wrapped(std::string_view text, int width) {
    const std::string whole = wrap(text, width);
    std::vector<std::string> lines;
    for (const std::string_view line : split(whole, '\n')) {
        lines.emplace_back();
        int used = 0;
        for (const screen::Glyph& glyph : screen::glyphs_of(line)) {
            if (used > 0 && used + glyph.width > width) {
                lines.emplace_back();
                used = 0;
            }
            lines.back() += glyph.text;
            used += glyph.width;
        }
    }
    return lines;
}

}  // namespace marelle
