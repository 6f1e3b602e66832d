// Class lists, as teachers type them or as a school's software exports them.

#include <algorithm>
#include <array>

#include "classroom/worksheets/worksheet.hpp"
#include "core/fields.hpp"
#include "core/input.hpp"
#include "core/text.hpp"

namespace marelle::worksheets {
namespace {

constexpr std::size_t most_list_bytes = std::size_t{4} << 20;
constexpr int most_columns = 64;

using Fields = std::vector<std::string>;

bool has_open_quote(std::string_view text) {
    return std::count(text.begin(), text.end(), '"') % 2 != 0;
}

/// The lines that hold something. A quoted field, such as an address, may run over a few.
std::vector<Line> records_of(std::string_view text) {
    constexpr std::size_t longest_field = 8;
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<Line> records;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line record{std::string(lines[index]), static_cast<int>(index) + 1};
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
        if (!made_of(content, " \t;,\"-=") && !content.starts_with('#') &&
            !content.starts_with("sep=")) {
            records.push_back(std::move(record));
        }
    }
    return records;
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

Heading heading_of(std::string_view field) {
    std::string plain = lower_case(field);
    for (const std::string_view accented : {"é", "É", "è", "È"}) {
        plain = replace_all(std::move(plain), accented, "e");
    }
    std::string letters;
    for (const char byte : plain) {
        if (is_ascii_letter(byte) || is_digit(byte)) {
            letters += byte;
        }
    }
    const auto is_among = [&letters](std::string_view list) {
        const std::vector<std::string_view> words = words_of(list);
        return std::find(words.begin(), words.end(), letters) != words.end();
    };
    if (is_among("prenom prenoms prenomeleve prenomdeleleve firstname givenname forename")) {
        return Heading::given_name;
    }
    if (is_among("nom noms nomdefamille nomeleve nomdeleleve name names lastname surname "
                 "familyname")) {
        return Heading::family_name;
    }
    const bool full = is_among(
        "eleve eleves nomprenom prenomnom nometprenom prenometnom nomcomplet etudiant etudiants "
        "pupil pupils student students studentname pupilname fullname");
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
    for (const char delimiter : {';', '\t', ','}) {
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

/// With no header, the first two fields that are not a number, a class, a date or an address.
std::vector<std::size_t> likely_columns(const Fields& fields) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < fields.size() && columns.size() < 2; ++column) {
        const std::string& text = fields[column];
        if (character_count(text) > 1 && text.find_first_of("0123456789@") == std::string::npos) {
            columns.push_back(column);
        }
    }
    const auto filled = std::find_if(fields.begin(), fields.end(),
                                     [](const std::string& text) { return !text.empty(); });
    if (columns.empty()) {
        columns.push_back(filled - fields.begin());
    }
    return columns;
}

bool is_list_title(const Line& record) {
    const std::string text = lower_case(trim(record.text));
    const std::string first_word = text.substr(0, text.find_first_of(" ;,\t"));
    constexpr std::array<std::string_view, 12> openings{
        "classe", "class",   "liste",    "list",      "groupe", "group",
        "nsi",    "seconde", "première", "terminale", "élèves", "year"};
    return text.ends_with(':') ||
           std::find(openings.begin(), openings.end(), first_word) != openings.end();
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

Result<std::vector<std::string>> read_names(std::string_view bytes) {
    if (bytes.size() > most_list_bytes) {
        return fail(Message("limit.file").with("limit", most_list_bytes >> 20));
    }
    const Result<std::string> text = decode_text(bytes);
    if (!text) {
        return fail(text.error());
    }
    const std::vector<Line> records = records_of(*text);
    const char delimiter = list_delimiter(records);
    // `Groupe 1` is a title above pupils, but a name above `Groupe 2`.
    const bool has_title =
        records.size() > 1 && is_list_title(records.front()) && !is_list_title(records.back());
    std::size_t first = has_title ? 1 : 0;
    // Titles stand above the header, so the list starts there if it has one.
    constexpr std::size_t most_titles = 5;
    std::vector<std::size_t> columns;
    for (std::size_t row = 0; row < std::min(records.size(), most_titles) && columns.empty();
         ++row) {
        columns = name_columns(fields_of(records[row], delimiter));
        first = columns.empty() ? first : row + 1;
    }
    std::vector<std::string> names;
    for (std::size_t row = first; row < records.size(); ++row) {
        const Fields fields = fields_of(records[row], delimiter);
        std::string name = name_in(fields, columns.empty() ? likely_columns(fields) : columns);
        if (name.empty() || (!columns.empty() && name_columns(fields) == columns)) {
            continue;
        }
        const Place place{records[row].number, 0};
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
