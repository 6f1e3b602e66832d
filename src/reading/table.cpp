#include "reading/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle {
namespace {

/// The commonest of some values. On a tie the larger wins.
template <class T>
T commonest(const std::vector<T>& values) {
    std::map<T, int> counts;
    for (const T value : values) {
        ++counts[value];
    }
    const auto rarer = [](const auto& left, const auto& right) {
        return left.second < right.second;
    };
    return std::max_element(counts.rbegin(), counts.rend(), rarer)->first;
}

/// The first line may give a triangle's height; or its tip may have been taken for a size.
bool is_triangle(const std::vector<int>& widths, bool lost_its_tip) {
    const auto first = widths.begin() + (widths.size() > 3 && widths[1] == 1 ? 1 : 0);
    const auto grows_by = [&](int step) {
        const auto differs = [step](int width, int next) { return next != width + step; };
        return std::adjacent_find(first, widths.end(), differs) == widths.end();
    };
    return widths.size() >= (lost_its_tip ? 2 : 3) && (grows_by(1) || grows_by(-1));
}

}  // namespace

void Table::add_row(std::string_view text, Place place) {
    rows_.push_back({static_cast<std::uint32_t>(texts_.size()),
                     static_cast<std::uint32_t>(text.size()), place});
    texts_ += text;
}

void Table::keep_rows(int first, int count) {
    rows_.erase(rows_.begin(), rows_.begin() + first);
    rows_.resize(count);
}

void Table::narrow_row(int row, std::string_view part) {
    const std::string_view before = text(row).substr(0, part.data() - text(row).data());
    rows_[row].place.column += character_count(before);
    rows_[row].start += static_cast<std::uint32_t>(before.size());
    rows_[row].length = static_cast<std::uint32_t>(part.size());
}

Table Table::part(int first, int count) const {
    Table table;
    static_cast<TableForm&>(table) = static_cast<const TableForm&>(*this);
    for (int row = first; row < first + count; ++row) {
        table.add_row(text(row), place(row));
    }
    return table;
}

std::string Table::joined(char between) const {
    std::string all;
    for (int row = 0; row < rows(); ++row) {
        all.append(row > 0 ? 1 : 0, between).append(text(row));
    }
    return all;
}

void Table::cut_row(int row, Cells& cells) const {
    cut(text(row), separator, cells);
    cells.erase(cells.begin(), cells.begin() + std::min<std::size_t>(first_column, cells.size()));
    if (padded || std::ssize(cells) > most_columns) {
        cells.resize(most_columns);
    }
    if (column_step == 2) {
        for (std::size_t at = 0; at < cells.size(); at += 2) {
            cells[at / 2] = cells[at];
        }
        cells.resize((cells.size() + 1) / 2);
    }
}

Cells Table::cells(int row) const {
    Cells cells;
    cut_row(row, cells);
    return cells;
}

Error Table::at(Position cell, Message cause) const {
    const int rank = first_column + cell.column * column_step;
    Place where = place(cell.row);
    if (separator == by_list) {
        const auto odd = std::find_if(odd_cells.begin(), odd_cells.end(), [&](const OddCell& each) {
            return each.row == where && each.rank == rank;
        });
        return {Message("cell.in_list")
                    .with("row", cell.row + 1)
                    .with("cell", rank + 1)
                    .with("cause", std::move(cause)),
                odd == odd_cells.end() ? where : odd->place};
    }
    const std::string_view row = text(cell.row);
    const Cells all = cut(row, separator);
    where.column += character_count(
        rank < std::ssize(all) ? row.substr(0, all[rank].data() - row.data()) : row);
    if (separator == by_characters) {
        return {std::move(cause), where};
    }
    return {Message("cell.in_line").with("cell", rank + 1).with("cause", std::move(cause)), where};
}

Attribute Table::attribute(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? Attribute() : found->second;
}

Message quoting(SentenceKey key, std::string_view text) {
    return Message(key).with("text", excerpt(text));
}

Error quoting(SentenceKey key, const Line& line) {
    return {quoting(key, trim(line.text)), {line.number, 0}};
}

std::string kept_name(std::string_view name) {
    constexpr std::size_t longest = 200;
    return name.size() <= longest ? std::string(name) : excerpt(name, longest);
}

int width_of(std::string_view line) {
    return static_cast<int>(cells_of(line, separator_of(line)).size());
}

std::size_t count_different(Cells cells) {
    std::sort(cells.begin(), cells.end());
    return std::unique(cells.begin(), cells.end()) - cells.begin();
}

bool is_repetitive(const Cells& cells) {
    constexpr std::size_t few = 5;
    return !cells.empty() && count_different(cells) <= std::min(cells.size() / 2, few);
}

void name_left_out(std::vector<Line> lines, Table& table) {
    std::sort(lines.begin(), lines.end(),
              [](const Line& left, const Line& right) { return left.number < right.number; });
    std::string others;
    for (std::size_t rank = 1; rank < std::min(lines.size(), most_lines_named + 1); ++rank) {
        others += rank > 1 ? ", " : "";
        others += rank < most_lines_named ? std::to_string(lines[rank].number) : "…";
    }
    if (lines.size() == 1) {
        table.warnings.push_back(quoting("table.left_out", lines[0]));
    } else if (!lines.empty()) {
        Message text = quoting("table.left_out_many", trim(lines[0].text)).with("lines", others);
        table.warnings.push_back({std::move(text), {lines[0].number, 0}});
    }
}

Separator usual_separator(const Table& table) {
    constexpr int enough = 7;
    std::vector<Separator> votes(std::min(table.rows(), enough));
    for (int row = 0; row < std::ssize(votes); ++row) {
        votes[row] = separator_of(table.text(row));
    }
    const auto in_characters = std::count(votes.begin(), votes.end(), by_characters);
    const auto in_words = std::count(votes.begin(), votes.end(), by_spaces);
    std::replace(votes.begin(), votes.end(), by_characters, by_spaces);
    const Separator usual = in_characters == std::ssize(votes) ? by_spaces : commonest(votes);
    return usual == by_spaces && in_characters >= in_words ? by_characters : usual;
}

void drop_margins(Table& table) {
    // A large table is not cut twice to learn that it has no margin.
    Cells cells = table.cells(0);
    bool is_full = table.first_column == 0 && !cells.empty() && !cells.front().empty();
    for (int row = 0; row < table.rows() && is_full; ++row) {
        is_full = !is_empty_row(table.text(row).substr(0, 2)) && is_digit(table.text(row).back());
    }
    Position first{table.rows(), INT_MAX};
    Position last{-1, -1};
    for (int row = 0; row < table.rows() && !is_full; ++row) {
        table.cut_row(row, cells);
        for (int column = 0; column < std::ssize(cells); ++column) {
            if (!cells[column].empty() && cells[column] != " ") {
                first = {std::min(first.row, row), std::min(first.column, column)};
                last = {row, std::max(last.column, column)};
            }
        }
    }
    if (last.row >= 0) {
        table.keep_rows(first.row, last.row + 1 - first.row);
        table.first_column += first.column;
        table.most_columns = last.column + 1 - first.column;
    }
}

bool spread_only_column(Table& table) {
    for (int row = 0; row < table.rows(); ++row) {
        if (table.width(row) != 1) {
            return false;
        }
    }
    for (int row = 0; row < table.rows(); ++row) {
        table.narrow_row(row, table.cells(row).front());
    }
    table.separator = by_characters;
    table.first_column = 0;
    table.most_columns = INT_MAX;
    return true;
}

Error too_many_cells(int max_side, Place place) {
    return {Message("limit.table").with("largest", max_side), place};
}

Result<Size> rectangle_of(const Table& table, int max_side) {
    if (table.rows() > max_side) {
        return fail(too_many_cells(max_side, table.place(max_side)));
    }
    std::vector<int> widths;
    for (int row = 0; row < table.rows(); ++row) {
        if (widths.emplace_back(table.width(row)) > max_side) {
            return fail(table.at({row, max_side}, too_many_cells(max_side, {}).message));
        }
    }
    // On a tie the larger width wins, since a cell is more often lost than added.
    const int columns = commonest(widths);
    if (columns == 0) {
        return fail(Message("table.empty"), table.place(0));
    }
    if (is_triangle(widths, table.size_line.number != 0 && widths.front() == 2)) {
        return fail(table.about(Message("table.triangle")));
    }
    for (int row = 0; row < table.rows(); ++row) {
        if (widths[row] != columns) {
            Message cause = Message("table.ragged").with("row", row + 1).with("count", widths[row]);
            const Position cell{row, std::min(widths[row], columns)};
            return fail(table.at(cell, std::move(cause).with("expected", columns)));
        }
    }
    return Size{table.rows(), columns};
}

bool announces(const Table& table, Size size) {
    const std::vector<int> sides = size_numbers(table.size_line.text);
    return !sides.empty() &&
           std::minmax(sides.front(), sides.back()) == std::minmax(size.rows, size.columns);
}

Result<void> check_size_line(const Table& table, Size size, bool titles_count) {
    if (table.size_line.number == 0 || announces(table, size) ||
        (!titles_count && is_crossed_size(table.size_line.text))) {
        return {};
    }
    return fail(
        quoting("table.size_line", trim(table.size_line.text)).with("size", size_text(size)),
        {table.size_line.number, 0});
}

Label label_of(const Table& table) {
    const std::int64_t number = to_integer(table.attribute("number").text).value_or(0);
    return {level_named(table.attribute("level").text),
            number > 0 && number <= INT32_MAX ? static_cast<int>(number) : 0};
}

bool flag_of(const Table& table, std::string_view key) {
    return is_among(lower_case(table.attribute(key).text), "true 1");
}

}  // namespace marelle
