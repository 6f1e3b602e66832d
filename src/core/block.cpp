#include "core/block.hpp"

#include <algorithm>
#include <map>

#include "core/fields.hpp"
#include "core/limits.hpp"
#include "core/line_kinds.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

/// Decides whether the first line gives the size. If so it goes to `table`, otherwise to the rows.
Result<void> settle_size_line(Block& block, const Dialect& dialect, Table& table) {
    if (!block.size_line) {
        return {};
    }
    const Line& line = *block.size_line;
    const std::vector<int> numbers = size_numbers(line.text);
    const auto rows = static_cast<int>(block.rows.size());
    const bool has_margin = std::any_of(block.rows.begin(), block.rows.end(),
                                        [](const Line& row) { return is_empty_row(row.text); });
    const bool fits = std::find(numbers.begin(), numbers.end(), rows) != numbers.end();
    const bool may_be_row = std::all_of(numbers.begin(), numbers.end(), [&](int number) {
        const std::string text = std::to_string(number);
        return dialect.is_cell(text) || made_of(text, dialect.marks);
    });
    if (fits || (has_margin && !may_be_row)) {
        Attribute& size = table.attributes["size"];
        size.place = {line.number, 1};
        for (const int number : numbers) {
            size.values.push_back(std::to_string(number));
        }
    } else if (may_be_row) {
        block.rows.insert(block.rows.begin(), line);
    } else {
        return fail(
            Message("table.size_line").with("text", title_text(line.text)).with("rows", rows),
            {line.number, 1});
    }
    return {};
}

/// The delimiter of most rows, so that a typo in one of them is reported there.
char usual_delimiter(const std::vector<Line>& rows, const Dialect& dialect) {
    constexpr std::size_t enough = 100;
    std::map<char, int> votes;
    for (std::size_t row = 0; row < std::min(rows.size(), enough); ++row) {
        if (dialect.is_drawn != nullptr && dialect.is_drawn(rows[row].text)) {
            return '\n';
        }
        ++votes[delimiter_of(rows[row].text, dialect)];
    }
    const auto fewer = [](const auto& left, const auto& right) {
        return left.second < right.second;
    };
    return std::max_element(votes.rbegin(), votes.rend(), fewer)->first;
}

/// True if the title heads the columns but the first, which then numbers the rows.
bool has_row_numbers(const Block& block, char delimiter, const Dialect& dialect) {
    if (!block.title || block.rows.size() < 2) {
        return false;
    }
    const std::string& first_row = block.rows.front().text;
    const std::string heads = replace_all(block.title->text, std::string(1, delimiter), " ");
    const auto width = static_cast<std::size_t>(width_like(first_row, first_row, dialect));
    if (!made_of(heads.substr(0, 1), " \"") || words_of(heads).size() + 1 != width) {
        return false;
    }
    const auto number_of = [delimiter](const Line& row) {
        return to_integer(split_fields(trim(row.text), delimiter, 0).front().text).value_or(-1);
    };
    std::int64_t expected = number_of(block.rows.front()) == 0 ? 0 : 1;
    return std::all_of(block.rows.begin(), block.rows.end(),
                       [&](const Line& row) { return number_of(row) == expected++; });
}

/// True if the title has the very shape of the row that a square grid lacks.
bool title_may_be_row(const Block& block, const Dialect& dialect) {
    if (!dialect.square || !block.title || block.size_line) {
        return false;
    }
    const std::string& row = block.rows.front().text;
    const int width = width_like(row, row, dialect);
    return width_like(block.title->text, row, dialect) == width &&
           static_cast<int>(block.rows.size()) + 1 == width &&
           (delimiter_of(row, dialect) != ' ' || words_of(row).size() == 1);
}

Result<Table> cut_rows(Block& block, const Dialect& dialect) {
    Table table;
    table.name = block.name;
    if (const Result<void> settled = settle_size_line(block, dialect, table); !settled) {
        return fail(settled.error());
    }
    if (title_may_be_row(block, dialect)) {
        return fail(Message("table.title_or_row").with("text", excerpt(trim(block.title->text))),
                    {block.title->number, 1});
    }
    const char delimiter = usual_delimiter(block.rows, dialect);
    const bool drawn = delimiter == '\n';
    const bool numbered = !drawn && has_row_numbers(block, delimiter, dialect);
    if (numbered) {
        block.warnings.push_back({Message("table.row_numbers"), {block.rows.front().number, 1}});
    }
    table.layout = drawn || delimiter == ' ' ? Layout::lines : Layout::fields;
    constexpr int most = limits::tool_side + limits::margin;
    for (const Line& row : block.rows) {
        std::string_view text = drawn ? row.text : inside_frame(row.text);
        if (numbered) {
            const std::size_t number_end = text.find(delimiter, text.find_first_not_of(' '));
            text.remove_prefix(std::min(number_end, text.size() - 1) + 1);
        }
        const auto indent = static_cast<int>(text.data() - row.text.data());
        table.add_row({row.number, 1});
        if (table.layout == Layout::lines) {
            table.add_cell(text, {row.number, indent + 1});
            continue;
        }
        const std::vector<Field> fields = split_fields(text, delimiter, most);
        // Only a list of records, such as a maze's cells one a line, has more rows than a grid.
        constexpr std::size_t widest_record = 16;
        if (fields.size() > (table.rows() > most ? widest_record : most)) {
            return fail(too_many_cells(limits::tool_side, {row.number, 1}));
        }
        for (const Field& field : fields) {
            table.add_cell(field.text, {row.number, indent + field.column});
        }
    }
    return table;
}

}  // namespace

Found<Table> to_table(Block block, const Dialect& dialect) {
    Result<Table> table = cut_rows(block, dialect);
    return {std::move(block.name), std::move(table), std::move(block.warnings)};
}

}  // namespace marelle
