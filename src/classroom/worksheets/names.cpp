// Class lists, as teachers type them or as a school's software exports them.

#include <algorithm>

#include "classroom/worksheets/name_rows.hpp"
#include "core/reading/tokens.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace marelle::worksheets {
namespace {

constexpr std::size_t most_list_bytes = std::size_t{4} << 20;

bool opens_with(std::string_view text, std::string_view openings) {
    return is_among(lower_case(text.substr(0, text.find_first_of(" :"))), openings);
}

/// True for a title or a total. `Groupe 1` is a title among pupils, but a name among other groups,
/// so `name` is compared with the `last` of the list.
bool is_no_pupil(std::string_view name, std::string_view last, bool at_top) {
    const auto is_title = [](std::string_view text) {
        return text.ends_with(':') ||
               opens_with(text,
                          "classe class liste list groupe group nsi seconde première terminale "
                          "élèves Élèves lycée collège year");
    };
    const auto has_number = [](std::string_view text) { return has_any(text, "0123456789"); };
    const bool names_class = at_top && has_number(first_word(name)) && !has_number(last);
    return opens_with(name, "total moyenne effectif average") ||
           ((is_title(name) || names_class) && !is_title(last));
}

/// The strings of a Python or JSON list, if the file starts with one.
std::vector<Line> listed_names(std::string_view text) {
    Input input = Input::over(text);
    Tokens tokens(input);
    if (tokens.peek().kind == Token::Kind::word) {
        tokens.take();
        if (tokens.take().kind != Token::Kind::equals) {
            return {};
        }
    }
    std::vector<Line> names;
    for (bool goes_on = tokens.take().text == "["; goes_on && names.size() < most_records;) {
        const Token name = tokens.take();
        if (name.kind == Token::Kind::string) {
            names.push_back({replace_all(name.text, "\\", ""), name.place.line});
        }
        goes_on = name.kind == Token::Kind::string && tokens.take().kind == Token::Kind::comma;
    }
    return names;
}

}  // namespace

Result<std::vector<std::string>> read_names(std::string_view bytes) {
    if (bytes.size() > most_list_bytes) {
        return fail(Message("limit.file").with("limit", most_list_bytes >> 20));
    }
    const Result<std::string> text = decode_text(bytes);
    if (!text) {
        return fail(text.error());
    }
    const std::vector<Line> records = records_of(*text);
    if (records.size() == most_records) {
        return fail(Message("sheet.names.many").with("most", most_names));
    }
    std::vector<Line> found = listed_names(*text);
    if (found.empty()) {
        found = names_in_rows(records);
    }
    std::erase_if(found, [](const Line& line) { return line.text.empty(); });
    std::vector<std::string> names;
    for (const Line& line : found) {
        std::string name = line.text;
        if (is_no_pupil(name, found.back().text, names.empty())) {
            continue;
        }
        const Place place{line.number, 0};
        if (character_count(name) > longest_name) {
            return fail(
                Message("sheet.names.long").with("text", excerpt(name)).with("most", longest_name),
                place);
        }
        if (names.size() == most_names) {
            return fail(Message("sheet.names.many").with("most", most_names), place);
        }
        names.push_back(std::move(name));
    }
    if (names.empty()) {
        return fail(Message("sheet.names.none"));
    }
    return names;
}

}  // namespace marelle::worksheets
