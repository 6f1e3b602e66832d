#include "sheets/name_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reading/cells.hpp"
#include "reading/literals/tokens.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::sheets {
namespace {

/// Enough to hold more names than the limit, under titles and among empty fields.
constexpr std::size_t most_rows = std::size_t{8} * most_names;
constexpr std::size_t most_columns = 64;

/// A field with single spaces, and without the address that follows a name in a mail.
std::string tidied(std::string_view field) {
    const std::size_t address = contains(field, '@') && field.ends_with('>') ? field.find('<') : 0;
    const std::string spaced =
        replace_all(replace_all(std::string(field.substr(0, address == 0 ? field.size() : address)),
                                "\u00A0", " "),
                    "\"\"", "\"");
    std::string text;
    for (const std::string_view word : words_of(spaced)) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

Fields fields_of(std::string_view line, Separator separator) {
    const Cells cells = cut(line, separator);
    Fields fields;
    std::transform(cells.begin(), cells.end(), std::back_inserter(fields), tidied);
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
    const auto has_open_quote = [](std::string_view part) {
        return std::count(part.begin(), part.end(), '"') % 2 != 0;
    };
    // Word writes `\v` for a manual line break.
    const std::string broken = replace_all(std::string(text), "\v", "\n");
    const std::vector<std::string_view> lines = split(broken, '\n');
    std::vector<Line> records;
    for (std::size_t index = 0; index < lines.size() && records.size() < most_rows; ++index) {
        Line record{without_bullet(lines[index]), static_cast<int>(index) + 1};
        std::string joined = record.text;
        const std::size_t end = std::min(lines.size(), index + longest_field);
        for (std::size_t next = index + 1; next < end && has_open_quote(joined); ++next) {
            joined.append(" ").append(lines[next]);
            if (!has_open_quote(joined)) {
                record.text = joined;
                index = next;
            }
        }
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

/// Reads the elements of a list: strings, lists of values, or objects, whose keys make a header.
class ListedRows {
public:
    explicit ListedRows(Tokens& tokens) : tokens_(tokens) {}

    Result<NameRows> read(Place opening) {
        for (int depth = 1; depth > 0 && list_.rows.size() < most_rows;) {
            const Token token = tokens_.take();
            if (token.kind == Token::Kind::end) {
                return fail(Message("literal.unclosed").with("text", "["), opening);
            }
            const bool is_value =
                token.kind == Token::Kind::string || token.kind == Token::Kind::word;
            if (depth == 1 && (is_value || token.kind == Token::Kind::open)) {
                list_.rows.emplace_back();
                list_.lines.push_back(token.place.line);
                key_.reset();
            }
            if (is_value && depth <= 2) {
                take(token);
            }
            depth += int{token.kind == Token::Kind::open} - int{token.kind == Token::Kind::close};
            list_.is_literal = list_.is_literal && depth <= 1;
        }
        if (!keys_.empty()) {
            list_.rows.insert(list_.rows.begin(), keys_);
            list_.lines.insert(list_.lines.begin(), opening.line);
            if (name_columns(keys_).empty()) {
                return fail(Message("sheet.names.keys"), opening);
            }
        }
        return std::move(list_);
    }

private:
    void take(const Token& token) {
        const bool is_none = token.kind == Token::Kind::word && is_among(token.text, "null None");
        const std::string text = is_none ? "" : tidied(token.text);
        Fields& row = list_.rows.back();
        if (tokens_.peek().kind == Token::Kind::colon) {
            key_ = std::find(keys_.begin(), keys_.end(), text) - keys_.begin();
            if (key_ == keys_.size() && keys_.size() < most_columns) {
                keys_.push_back(text);
            }
        } else if (const std::size_t column = key_.value_or(row.size()); column < most_columns) {
            row.resize(std::max(row.size(), column + 1));
            row[column] = text;
        }
    }

    Tokens& tokens_;
    NameRows list_{.is_literal = true};
    Fields keys_;
    std::optional<std::size_t> key_;
};

/// The rows of the list that the text is, assigns, or holds in an object; nothing for other text.
std::optional<Result<NameRows>> listed_rows(std::string_view text) {
    Input input = Input::over(text);
    Tokens tokens(input);
    if (tokens.peek_past_lines().kind == Token::Kind::word) {
        while (tokens.peek().kind == Token::Kind::word) {
            tokens.take();
        }
        if (tokens.take().kind != Token::Kind::equals) {
            return std::nullopt;
        }
    }
    if (tokens.peek_past_lines().kind != Token::Kind::open) {
        return std::nullopt;
    }
    Token opener = tokens.take();
    const bool in_object = opener.text == "{";
    while (in_object && opener.kind != Token::Kind::end &&
           (opener.kind != Token::Kind::open || opener.text != "[")) {
        opener = tokens.take();
    }
    if (opener.kind == Token::Kind::end) {
        return fail(Message("sheet.names.keys"));
    }
    const Token::Kind first = tokens.peek_past_lines().kind;
    if (first != Token::Kind::string && first != Token::Kind::open && !in_object) {
        return std::nullopt;
    }
    return ListedRows(tokens).read(opener.place);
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
    std::optional<Result<NameRows>> listed = listed_rows(text);
    Result<NameRows> list = listed ? std::move(*listed) : plain_rows(text);
    if (list && list->rows.size() >= most_rows) {
        return fail(Message("sheet.names.many").with("most", most_names));
    }
    return list;
}

}  // namespace marelle::sheets
