// Class lists, as teachers type them or as a school's software exports them.

#include <algorithm>
#include <set>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/input.hpp"
#include "sheets/name_rows.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::sheets {
namespace {

constexpr std::size_t most_list_bytes = std::size_t{4} << 20;

/// What stands where a name is expected. It may still be a title or a total.
struct Listed {
    std::string text;
    int line = 0;
    /// It is a pupil whatever it looks like.
    bool is_sure = false;
    /// Its columns from right to left; empty if it comes from a single field.
    std::string swapped;
};

/// False for a number, a class, a date, an address, and the words of a school's other columns.
bool is_like_name(std::string_view text) {
    return character_count(text) > 1 && !has_any(text, "0123456789@") &&
           !is_among(folded(text),
                     "feminin masculin fille garcon female male externe interne demi-pensionnaire "
                     "m. mme mlle mr mrs ms monsieur madame");
}

/// With no header, the columns that mostly hold names, or else the first that holds anything.
std::vector<std::size_t> likely_columns(const std::vector<Fields>& rows) {
    std::vector<std::size_t> like_names;
    std::size_t first_filled = SIZE_MAX;
    for (const Fields& fields : rows) {
        like_names.resize(std::max(like_names.size(), fields.size()));
        for (std::size_t column = 0; column < fields.size(); ++column) {
            like_names[column] += is_like_name(fields[column]) ? 1 : 0;
            first_filled = fields[column].empty() ? first_filled : std::min(first_filled, column);
        }
    }
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < like_names.size(); ++column) {
        if (2 * like_names[column] > rows.size()) {
            columns.push_back(column);
        }
    }
    return columns.empty() ? std::vector{first_filled} : columns;
}

/// A class has more pupils than columns. So a few long lines of nothing but names, or names with
/// commas between them as in a sentence, are a name in each field.
bool has_name_in_each_field(const NameRows& list) {
    std::size_t widest = 0;
    std::size_t count = 0;
    std::set<std::string_view> different;
    for (const Fields& row : list.rows) {
        widest = std::max<std::size_t>(widest, row.size() - std::count(row.begin(), row.end(), ""));
        for (const std::string& field : row) {
            const bool is_name = list.rows.size() == 1 ? !is_digit(field[0]) : is_like_name(field);
            if (!field.empty() && !is_name && (row.size() > 1 || !list.is_prose)) {
                return false;
            }
            count += field.empty() ? 0 : 1;
            different.insert(field);
        }
    }
    const bool repeats = 4 * different.size() < 3 * count && list.rows.size() > 1;
    return widest > 2 && !repeats && (list.is_prose || list.rows.size() <= widest);
}

Listed name_in(const Fields& row, int line, const std::vector<std::size_t>& columns) {
    Listed name{"", line, columns.size() == 2};
    for (const std::size_t column : columns) {
        const std::string_view part = column < row.size() ? std::string_view(row[column]) : "";
        const std::string_view space = name.text.empty() || part.empty() ? "" : " ";
        name.text.append(space).append(part);
        name.swapped.insert(0, space).insert(0, part);
        name.is_sure = name.is_sure && !part.empty() && !has_any(part, "0123456789");
    }
    return name;
}

std::vector<Listed> names_without_header(const NameRows& list, std::vector<Error>& warnings) {
    std::vector<Listed> names;
    const bool each_field = has_name_in_each_field(list);
    std::vector<std::size_t> columns = likely_columns(list.rows);
    if (each_field ? list.rows.size() > 1 : columns.size() > 2) {
        warnings.push_back(
            {each_field ? Message("sheet.names.each_field") : Message("sheet.names.columns"),
             {list.lines.front(), 0}});
    }
    columns.resize(std::min<std::size_t>(columns.size(), 2));
    for (std::size_t row = 0; row < list.rows.size(); ++row) {
        for (std::size_t column = 0; each_field && column < list.rows[row].size(); ++column) {
            names.push_back({list.rows[row][column], list.lines[row]});
        }
        if (!each_field) {
            names.push_back(name_in(list.rows[row], list.lines[row], columns));
            names.back().is_sure = list.is_literal;
        }
    }
    return names;
}

std::vector<Listed> names_in(const NameRows& list, std::vector<Error>& warnings) {
    constexpr std::size_t most_titles = 12;
    const std::span<const Fields> rows = list.rows;
    for (std::size_t header = 0; header < std::min(rows.size(), most_titles); ++header) {
        const std::vector<std::size_t> columns = name_columns(rows[header], rows.subspan(header));
        if (columns.empty()) {
            continue;
        }
        std::vector<Listed> names;
        for (std::size_t row = header + 1; row < rows.size(); ++row) {
            // A long export repeats its header on each page.
            if (rows[row] != rows[header]) {
                names.push_back(name_in(rows[row], list.lines[row], columns));
            }
        }
        return names;
    }
    return names_without_header(list, warnings);
}

bool opens_with(std::string_view text, std::string_view openings) {
    return is_among(folded(text.substr(0, text.find_first_of(" :"))), openings);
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
                          "classe class liste list groupe group nsi seconde premiere terminale "
                          "eleves lycee college year");
    };
    const auto has_number = [](std::string_view text) { return has_any(text, "0123456789"); };
    const bool names_class = at_top && has_number(first_word(name)) && !has_number(last);
    return is_total(name) || ((is_title(name) || names_class) && !is_title(last));
}

}  // namespace

Result<ClassList> read_names(std::string_view bytes) {
    if (bytes.size() > most_list_bytes) {
        return fail(Message("limit.file").with("limit", most_list_bytes >> 20));
    }
    const Result<NameRows> rows = decode_text(bytes).and_then(name_rows_of);
    if (!rows) {
        return fail(rows.error());
    }
    ClassList list;
    std::vector<Listed> found = names_in(*rows, list.warnings);
    std::erase_if(found, [](const Listed& each) { return each.text.empty(); });
    const auto pupil = std::find_if(found.rbegin(), found.rend(),
                                    [](const Listed& each) { return !is_total(each.text); });
    const std::string last = pupil == found.rend() ? "" : pupil->text;
    for (const auto& [name, line, is_sure, swapped] : found) {
        const Place place{line, 0};
        if (!is_sure && is_no_pupil(name, last, list.names.empty())) {
            list.warnings.push_back(
                {Message("sheet.names.left_out").with("text", excerpt(name)), place});
            continue;
        }
        if (character_count(name) > longest_name) {
            return fail(
                Message("sheet.names.long").with("text", excerpt(name)).with("most", longest_name),
                place);
        }
        if (list.names.size() == most_names) {
            return fail(Message("sheet.names.many").with("most", most_names), place);
        }
        list.names.push_back(name);
        list.swapped.push_back(swapped.empty() ? name : swapped);
    }
    return list.names.empty() ? fail(Message("sheet.names.none")) : Result<ClassList>(list);
}

Message summary_of(const ClassList& list) {
    return (list.names.size() == 1 ? Message("sheet.names.one") : Message("sheet.names.read"))
        .with("count", std::ssize(list.names))
        .with("first", list.names.front())
        .with("last", list.names.back());
}

}  // namespace marelle::sheets
