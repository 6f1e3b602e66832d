#include "sheets/name_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reading/cells.hpp"
#include "reading/literals/tokens.hpp"
#include "sheets/csv.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::sheets {
namespace {

/// Enough to hold more names than the limit, under titles and among empty fields.
constexpr std::size_t most_rows = std::size_t{8} * most_names;
constexpr std::size_t most_columns = 64;

/// A field with single spaces, and without the address that follows a name in a mail.
std::string tidied(std::string_view field) {
    const std::size_t address = contains(field, '@') && field.ends_with('>') ? field.find('<') : 0;
    const std::string spaced = replace_all(
        std::string(field.substr(0, address == 0 ? field.size() : address)), "\u00A0", " ");
    std::string text;
    for (const std::string_view word : words_of(spaced)) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

Fields fields_of(std::string_view line, Separator separator) {
    Fields fields = csv_fields(line, separator);
    std::transform(fields.begin(), fields.end(), fields.begin(), tidied);
    return fields;
}

/// The line without the `-`, `•`, `1.` or `1)` that a word processor puts before it.
std::string without_bullet(std::string_view line) {
    const std::string_view first = first_word(line);
    const bool numbers = (first.ends_with('.') || first.ends_with(')')) &&
                         to_integer(first.substr(0, first.size() - 1));
    const bool is_bullet = numbers || is_among(first, "- * • –");
    return std::string(is_bullet ? trim(trim(line).substr(first.size())) : line);
}

/// The lines that hold something. A quoted field may run over a few.
std::vector<Line> records_of(std::string_view text) {
    constexpr std::size_t longest_field = 8;
    // Word writes `\v` for a manual line break.
    const std::string broken = replace_all(std::string(text), "\v", "\n");
    std::vector<Line> records;
    for (Line& record : csv_records(broken, longest_field, most_rows)) {
        record.text = replace_all(without_bullet(record.text), "\n", " ");
        const std::string_view content = trim(record.text);
        if (!made_of(content, " \t;,\"-=|:") && !content.starts_with('#') &&
            !content.starts_with("sep=") && !content.starts_with("```")) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

/// The sign that cuts a header or most lines, or a new line if none does. In `DUPONT, Zoé` under no
/// header, the comma is part of the name.
Separator separator_among(const std::vector<Line>& records) {
    constexpr std::size_t most_titles = 12;
    for (const Separator separator : {';', '|', '\t', ','}) {
        std::size_t are_cut = 0;
        for (std::size_t index = 0; index < records.size(); ++index) {
            const std::string& text = records[index].text;
            const std::size_t count = cut(text, separator).size();
            if (count > 1 && count <= most_columns && index < most_titles &&
                !name_columns(fields_of(text, separator)).empty()) {
                return separator;
            }
            const bool is_one_name = separator == ',' && count == 2 && text.find(", ") != text.npos;
            are_cut += count > 1 && !is_one_name ? 1 : 0;
            if (separator == ',' && count > 3 && text.find(", ") != text.npos) {
                return separator;
            }
        }
        if (2 * are_cut > records.size()) {
            return separator;
        }
    }
    return '\n';
}

/// Passes what comes before the list that a text is, assigns, or holds in an object, and says where
/// it opens. Nothing for any other text.
std::optional<Place> enter_list(Tokens& tokens) {
    using Kind = Token::Kind;
    const bool is_assigned = tokens.peek_past_lines().kind == Kind::word;
    while (tokens.peek().kind == Kind::word) {
        tokens.take();
    }
    if ((is_assigned && tokens.take().kind != Kind::equals) ||
        tokens.peek_past_lines().kind != Kind::open) {
        return std::nullopt;
    }
    Token opener = tokens.take();
    const Kind first = tokens.peek_past_lines().kind;
    if (opener.text != "{" && first != Kind::string && first != Kind::open) {
        return std::nullopt;
    }
    const bool in_object = opener.text == "{";
    while (in_object && opener.kind != Kind::end &&
           (opener.kind != Kind::open || opener.text != "[")) {
        opener = tokens.take();
    }
    return opener.place;
}

/// The elements of a list: strings, lists of values, or objects, whose keys make a header.
Result<NameRows> listed_rows(Tokens& tokens, Place opening) {
    using Kind = Token::Kind;
    NameRows list{.is_literal = true};
    Fields keys;
    std::size_t column = 0;
    for (int depth = 1; depth > 0 && list.rows.size() < most_rows;) {
        const Token token = tokens.take();
        if (token.kind == Kind::end) {
            return list.rows.empty() ? fail(Message("sheet.names.keys"))
                                     : fail(Message("literal.unclosed").with("text", "["), opening);
        }
        const bool is_value = token.kind == Kind::string || token.kind == Kind::word;
        if (depth == 1 && (is_value || token.kind == Kind::open)) {
            list.rows.emplace_back();
            list.lines.push_back(token.place.line);
            column = 0;
        }
        const bool is_none = token.kind == Kind::word && is_among(token.text, "null None");
        const std::string text = is_none ? "" : tidied(token.text);
        if (is_value && depth <= 2 && tokens.peek().kind == Kind::colon) {
            column = std::find(keys.begin(), keys.end(), text) - keys.begin();
            if (column == keys.size() && column < most_columns) {
                keys.push_back(text);
            }
        } else if (is_value && depth <= 2 && column < most_columns) {
            list.rows.back().resize(std::max(list.rows.back().size(), column + 1));
            list.rows.back()[column++] = text;
        }
        depth += int{token.kind == Kind::open} - int{token.kind == Kind::close};
        list.is_literal = list.is_literal && depth <= 1;
    }
    if (keys.empty()) {
        return list;
    }
    list.rows.insert(list.rows.begin(), keys);
    list.lines.insert(list.lines.begin(), opening.line);
    return name_columns(keys).empty() ? fail(Message("sheet.names.keys"), opening)
                                      : Result<NameRows>(list);
}

NameRows plain_rows(std::string_view text) {
    const std::vector<Line> records = records_of(text);
    const Separator separator = separator_among(records);
    NameRows list;
    for (const Line& record : records) {
        list.rows.push_back(fields_of(record.text, separator));
        list.lines.push_back(record.number);
        list.is_prose = list.is_prose || (separator == ',' && record.text.find(", ") != text.npos);
    }
    return list;
}

}  // namespace

Result<NameRows> name_rows_of(std::string_view text) {
    Input input = Input::over(text);
    Tokens tokens(input);
    const std::optional<Place> opening = enter_list(tokens);
    Result<NameRows> list = opening ? listed_rows(tokens, *opening) : plain_rows(text);
    if (list && list->rows.size() >= most_rows) {
        return fail(Message("sheet.names.many").with("most", most_names));
    }
    return list;
}

}  // namespace marelle::sheets
