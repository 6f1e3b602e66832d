#include "reading/fields.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

/// Takes the field at the start of `rest`, up to its delimiter.
std::string take_field(std::string_view& rest, char delimiter) {
    const std::size_t start = std::min(rest.find_first_not_of(' '), rest.size());
    std::size_t next = start;
    std::string text;
    const char quote = start < rest.size() ? rest[start] : ' ';
    const bool quoted = quote == '"' || quote == '\'';
    if (quoted && rest.find(quote, start + 1) != std::string_view::npos) {
        for (++next; next < rest.size(); ++next) {
            // A quote ends the field, unless it is doubled.
            if (rest[next] == quote && (++next == rest.size() || rest[next] != quote)) {
                break;
            }
            text += rest[next];
        }
    }
    const std::size_t end = std::min(rest.find(delimiter, next), rest.size());
    text += rest.substr(next, end - next);
    rest.remove_prefix(end);
    return std::string(trim(text));
}

}  // namespace

std::vector<Field> split_fields(std::string_view line, char delimiter, int most) {
    std::vector<Field> fields;
    int column = 1;
    while (static_cast<int>(fields.size()) <= most) {
        const std::string_view before = line;
        fields.push_back({take_field(line, delimiter), column});
        if (line.empty()) {
            break;
        }
        line.remove_prefix(1);
        column += character_count(before.substr(0, before.size() - line.size()));
    }
    return fields;
}

}  // namespace marelle
