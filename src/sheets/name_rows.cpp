#include "sheets/name_rows.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/fields.hpp"

namespace marelle::sheets {
namespace {

constexpr int most_columns = 64;

using Fields = std::vector<std::string>;

bool has_open_quote(std::string_view text) {
    return std::count(text.begin(), text.end(), '"') % 2 != 0;
}

/// The line without the `-`, `•`, `1.` or `1)` that a word processor puts before it.
std::string without_bullet(std::string_view line) {
    const std::string_view first = first_word(line);
    const bool numbers = (first.ends_with('.') || first.ends_with(')')) &&
                         to_integer(first.substr(0, first.size() - 1));
    const bool is_bullet = numbers || first == "-" || first == "*" || first == "•" || first == "–";
    return std::string(is_bullet ? trim(trim(line).substr(first.size())) : line);
}

Fields fields_of(const Line& record, char delimiter) {
    Fields fields;
    for (const Field& field : split_fields(record.text, delimiter, most_columns)) {
        std::string& text = fields.emplace_back();
        const std::string spaced = replace_all(field.text, "\xC2\xA0", " ");
        for (const std::string_view word : words_of(spaced)) {
            text.append(text.empty() ? "" : " ").append(word);
        }
    }
    return fields;
}

enum class Heading { other, full_name, given_name, family_name };

/// Only whole headings count: `Nom du groupe` is none, and a pupil may be called `Élève 1`.
Heading heading_of(std::string_view field) {
    std::string plain = folded(field);
    std::erase_if(plain, [](char byte) { return !is_ascii_letter(byte) && !is_digit(byte); });
    // `Nom de l'élève` heads the same column as `Nom`.
    for (const std::string_view ending : {"deleleve", "deseleves", "eleve"}) {
        if (plain.size() > ending.size() && plain.ends_with(ending)) {
            plain.resize(plain.size() - ending.size());
        }
    }
    if (is_among(plain, "prenom prenoms prenom1 firstname givenname forename")) {
        return Heading::given_name;
    }
    if (is_among(plain, "nom noms nomdefamille nomdusage name names lastname surname familyname")) {
        return Heading::family_name;
    }
    const bool full = is_among(
        plain,
        "eleve eleves nomprenom nomprenoms nomprenomclasse prenomnom nometprenom nometprenoms "
        "nomsetprenoms prenometnom nomcomplet etudiant etudiants pupil pupils student students "
        "studentname pupilname fullname");
    return full ? Heading::full_name : Heading::other;
}

/// The columns that make a name, if `fields` is a header.
std::vector<std::size_t> name_columns(const Fields& fields) {
    std::array<std::optional<std::size_t>, 4> first_of;
    for (std::size_t column = fields.size(); column-- > 0;) {
        first_of[static_cast<std::size_t>(heading_of(fields[column]))] = column;
    }
    const auto& [other, full, given, family] = first_of;
    if (given && family) {
        return {std::min(*given, *family), std::max(*given, *family)};
    }
    const std::optional<std::size_t> only = full ? full : family ? family : given;
    return only ? std::vector{*only} : std::vector<std::size_t>{};
}

/// The sign that cuts most lines, or a new line if none does. In `DUPONT, Zoé` under no header,
/// the comma is part of the name.
char list_delimiter(const std::vector<Line>& records) {
    for (const char delimiter : {';', '|', '\t', ','}) {
        std::size_t cut = 0;
        for (const Line& record : records) {
            const Fields fields = fields_of(record, delimiter);
            if (fields.size() > 1 && !name_columns(fields).empty()) {
                return delimiter;
            }
            const bool is_one_name = delimiter == ',' && fields.size() == 2 &&
                                     record.text.find(", ") != std::string::npos;
            cut += fields.size() > 1 && !is_one_name ? 1 : 0;
        }
        if (2 * cut > records.size()) {
            return delimiter;
        }
    }
    return '\n';
}

/// False for a number, a class, a date, an address, and the words of a school's other columns.
bool is_like_name(std::string_view text) {
    return character_count(text) > 1 && !has_any(text, "0123456789@") &&
           !is_among(lower_case(text),
                     "féminin masculin fille garçon female male externe interne demi-pensionnaire");
}

/// With no header, the first two columns that mostly hold names.
std::vector<std::size_t> likely_columns(const std::vector<Fields>& rows) {
    std::array<std::size_t, most_columns + 1> like_names{};
    std::size_t first_filled = most_columns;
    for (const Fields& fields : rows) {
        for (std::size_t column = 0; column < fields.size(); ++column) {
            const std::string& text = fields[column];
            like_names[column] += is_like_name(text) ? 1 : 0;
            first_filled = text.empty() ? first_filled : std::min(first_filled, column);
        }
    }
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < like_names.size() && columns.size() < 2; ++column) {
        if (2 * like_names[column] > rows.size()) {
            columns.push_back(column);
        }
    }
    return columns.empty() ? std::vector{first_filled} : columns;
}

/// The names of a list that is all on one line, as the recipients of a mail are.
std::vector<ListedName> names_on_one_line(const Line& record) {
    const char delimiter = contains(record.text, ';') ? ';' : ',';
    std::vector<ListedName> names;
    for (const Field& field : split_fields(record.text, delimiter, most_names)) {
        const std::size_t address =
            field.text.ends_with('>') ? field.text.find('<') : field.text.npos;
        names.push_back({std::string(trim(field.text.substr(0, address))), record.number});
    }
    // Two fields are one pupil's two names, and a number shows a spreadsheet's row.
    const auto is_number = [](const ListedName& name) { return is_digit(name.text[0]); };
    const bool is_list = names.size() > 2 && std::none_of(names.begin(), names.end(), is_number);
    return is_list ? names : std::vector<ListedName>();
}

std::string name_in(const Fields& fields, const std::vector<std::size_t>& columns) {
    std::string name;
    for (const std::size_t column : columns) {
        if (column < fields.size() && !fields[column].empty()) {
            name.append(name.empty() ? "" : " ").append(fields[column]);
        }
    }
    return name;
}

}  // namespace

std::vector<Line> records_of(std::string_view text) {
    constexpr std::size_t longest_field = 8;
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<Line> records;
    for (std::size_t index = 0; index < lines.size() && records.size() < most_records; ++index) {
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

std::vector<ListedName> names_in_rows(const std::vector<Line>& records) {
    const char delimiter = list_delimiter(records);
    std::vector<Fields> rows;
    for (const Line& record : records) {
        rows.push_back(fields_of(record, delimiter));
    }
    constexpr std::size_t most_titles = 12;
    std::size_t first = 0;
    std::vector<std::size_t> columns;
    while (columns.empty() && first < std::min(rows.size(), most_titles)) {
        columns = name_columns(rows[first++]);
    }
    const bool has_header = !columns.empty();
    if (!has_header && rows.size() == 1) {
        if (std::vector<ListedName> listed = names_on_one_line(records.front()); !listed.empty()) {
            return listed;
        }
    }
    columns = has_header ? columns : likely_columns(rows);
    std::vector<ListedName> names;
    for (std::size_t row = has_header ? first : 0; row < rows.size(); ++row) {
        // A long export repeats its header on each page.
        if (!has_header || name_columns(rows[row]) != columns) {
            const auto holds_name = [&](std::size_t column) {
                const std::string text = name_in(rows[row], {column});
                return !text.empty() && !has_any(text, "0123456789");
            };
            const bool is_sure = has_header && columns.size() == 2 && holds_name(columns[0]) &&
                                 holds_name(columns[1]);
            names.push_back({name_in(rows[row], columns), records[row].number, is_sure});
        }
    }
    return names;
}

}  // namespace marelle::sheets
