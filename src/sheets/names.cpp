// Class lists, as teachers type them or as a school's software exports them.

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/literals/tokens.hpp"
#include "sheets/name_rows.hpp"

namespace marelle::sheets {
namespace {

constexpr std::size_t most_list_bytes = std::size_t{4} << 20;

bool opens_with(std::string_view text, std::string_view openings) {
    return is_among(lower_case(text.substr(0, text.find_first_of(" :"))), openings);
}

bool is_total(std::string_view text) {
    const bool counts =
        to_integer(first_word(text)) && (text.ends_with("lèves") || text.ends_with("pupils"));
    return counts || opens_with(text, "total moyenne moy. effectif average");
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
    return is_total(name) || ((is_title(name) || names_class) && !is_title(last));
}

/// The strings of a Python or JSON list, if the file starts with one.
std::vector<ListedName> listed_names(std::string_view text) {
    Input input = Input::over(text);
    Tokens tokens(input);
    if (tokens.peek().kind == Token::Kind::word) {
        tokens.take();
        if (tokens.take().kind != Token::Kind::equals) {
            return {};
        }
    }
    std::vector<ListedName> names;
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

Result<ClassList> read_names(std::string_view bytes) {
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
    std::vector<ListedName> found = listed_names(*text);
    if (found.empty()) {
        found = names_in_rows(records);
    }
    std::erase_if(found, [](const ListedName& each) { return each.text.empty(); });
    const auto pupil = std::find_if(found.rbegin(), found.rend(),
                                    [](const ListedName& each) { return !is_total(each.text); });
    const std::string last = pupil == found.rend() ? "" : pupil->text;
    std::vector<std::string> names;
    std::vector<Error> warnings;
    for (const ListedName& each : found) {
        std::string name = each.text;
        const Place place{each.line, 0};
        if (!each.is_sure && is_no_pupil(name, last, names.empty())) {
            warnings.push_back(
                {Message("sheet.names.left_out").with("text", excerpt(name)), place});
            continue;
        }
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
    return ClassList{std::move(names), std::move(warnings)};
}

}  // namespace marelle::sheets
