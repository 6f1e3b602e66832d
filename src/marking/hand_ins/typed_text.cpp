#include "marking/hand_ins/typed_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

/// What a platform's editor shows of its HTML, where each line is a block or ends with a `<br>`.
std::string text_of_html(std::string_view html) {
    std::string text;
    for (const std::string_view piece : split(html, '<')) {
        const std::string_view tag = piece.substr(0, piece.find_first_of("> "));
        text += is_among(tag, "br br/ /p /div /li /pre /h3 /h4 /h5 /tr") ? "\n" : "";
        text += piece.substr(piece.find('>') + 1);
    }
    using Entity = std::pair<std::string_view, std::string_view>;
    constexpr std::array entities{
        Entity{"&nbsp;", " "}, Entity{"&#160;", " "}, Entity{"\u00A0", " "},
        Entity{"&lt;", "<"},   Entity{"&gt;", ">"},   Entity{"&quot;", "\""},
        Entity{"&#39;", "'"},  Entity{"&#039;", "'"}, Entity{"&amp;", "&"}};
    for (const auto& [entity, sign] : entities) {
        text = replace_all(std::move(text), entity, sign);
    }
    return text;
}

bool is_definition(std::string_view line) {
    return (line.starts_with("def ") && contains(line, '(')) ||
           (line.starts_with("class ") && trim(line).ends_with(':'));
}

bool is_first_statement(std::string_view line) {
    return is_definition(line) || is_among(first_word(line), "import from") ||
           line.starts_with(R"(""")") || contains(line, '=');
}

}  // namespace

std::optional<std::string> python_in(const Entry& file) {
    const bool is_online = file.path.ends_with("_text.html") ||
                           (file.path.ends_with(".html") &&
                            file.path.find("_assignsubmission_onlinetext") != std::string::npos);
    if (!is_online && extension_of(file.path) != ".txt") {
        return std::nullopt;
    }
    const std::string text =
        decode_python(is_online ? text_of_html(to_utf8(file.bytes)) : file.bytes).value_or("");
    std::vector<std::string_view> lines = split(text, '\n');
    std::erase_if(lines,
                  [](std::string_view line) { return trim(line).empty() || line[0] == '#'; });
    const bool is_code = std::any_of(lines.begin(), lines.end(), is_definition) &&
                         (is_online || is_first_statement(lines.front()));
    return is_code ? std::optional(text) : std::nullopt;
}

}  // namespace marelle::marking
