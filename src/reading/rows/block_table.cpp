// From the lines of a puzzle to its table.

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/fields.hpp"
#include "reading/rows/block.hpp"
#include "reading/rows/headings.hpp"
#include "reading/rows/line_cells.hpp"
#include "reading/rows/line_kinds.hpp"

namespace marelle {
namespace {

/// Takes the first row out of the block.
Line pop_first(Block& block) {
    Line first{std::string(block.text(0)), block.line_number(0)};
    Block rest{block.lines.without_rows()};
    rest.add_rows(block, 1);
    block.lines = std::move(rest.lines);
    return first;
}

/// Decides whether the first line gives the size, which then becomes the attribute `size`.
Result<void> settle_size_line(Block& block, const Dialect& dialect) {
    if (!dialect.square && block.rows() > 2 &&
        is_size_of(block.text(0), block.rows() - 1, block.text(1), dialect)) {
        pop_first(block);
    }
    if (!block.size_line) {
        return {};
    }
    const Line& line = *block.size_line;
    const std::vector<int> numbers = size_numbers(line.text, limits::tool_side);
    const int rows = block.rows();
    const bool has_margin = !every_row(block, [](auto row) { return !is_empty_row(row); });
    const bool fits = std::find(numbers.begin(), numbers.end(), rows) != numbers.end();
    const bool may_be_row = std::all_of(numbers.begin(), numbers.end(), [&](int number) {
        const std::string text = std::to_string(number);
        return dialect.is_cell(text) || made_of(text, dialect.marks);
    });
    if (fits || (has_margin && !may_be_row)) {
        Attribute& size = block.lines.attributes["size"];
        size.place = {line.number, 1};
        for (const int number : numbers) {
            size.values.push_back(std::to_string(number));
        }
    } else if (may_be_row) {
        Block whole{block.lines.without_rows()};
        whole.add(line.text, line.number);
        whole.add_rows(block);
        block.lines = std::move(whole.lines);
    } else {
        return fail(
            Message("table.size_line").with("text", title_text(line.text)).with("rows", rows),
            {line.number, 1});
    }
    return {};
}

/// The delimiter of most rows, so that a typo in one of them is reported there. A drawing has none.
std::optional<char> usual_delimiter(const Block& block, const Dialect& dialect) {
    constexpr int enough = 15;
    std::map<char, int> votes;
    for (int row = 0; row < std::min(block.rows(), enough); ++row) {
        if (dialect.draws(block.text(row))) {
            return std::nullopt;
        }
        ++votes[delimiter_of(block.text(row), dialect)];
    }
    const auto fewer = [](const auto& left, const auto& right) {
        return left.second < right.second;
    };
    return std::max_element(votes.rbegin(), votes.rend(), fewer)->first;
}

Result<Table> cut_rows(Block& block, char delimiter, bool labelled) {
    const auto is_bare = [](std::string_view row) { return inside_frame(row) == row; };
    if (delimiter == ' ' && !labelled && every_row(block, is_bare)) {
        return std::move(block.lines);
    }
    Table table = block.lines.without_rows();
    table.layout = delimiter == ' ' ? Layout::lines : Layout::fields;
    constexpr int most = limits::tool_side + limits::margin;
    // Only a list of records, such as a maze's cells one a line, has more rows than a grid.
    constexpr int widest_record = 8;
    const int widest = block.rows() > most ? widest_record : most;
    for (int row = 0; row < block.rows(); ++row) {
        const int number = block.line_number(row);
        std::string_view text = inside_frame(block.text(row));
        if (labelled) {
            const std::size_t label_end = text.find(delimiter, text.find_first_not_of(' '));
            text.remove_prefix(std::min(label_end, text.size() - 1) + 1);
        }
        const int indent =
            character_count(block.text(row).substr(0, text.data() - block.text(row).data()));
        table.add_row({number, 1});
        if (table.layout == Layout::lines) {
            table.add_cell(text, {number, indent + 1});
            continue;
        }
        const std::vector<Field> fields = split_fields(text, delimiter, widest);
        if (std::ssize(fields) > widest) {
            return fail(too_many_cells(limits::tool_side, {number, 1}));
        }
        for (const Field& field : fields) {
            table.add_cell(field.text, {number, indent + field.column});
        }
    }
    return table;
}

Result<Table> table_of(Block& block, const Dialect& dialect) {
    if (const Result<void> settled = settle_size_line(block, dialect); !settled) {
        return fail(settled.error());
    }
    const std::optional<char> delimiter = usual_delimiter(block, dialect);
    if (!delimiter) {
        return std::move(block.lines);
    }
    if (block.inner_comment != 0 && !is_complete(block, dialect)) {
        block.warnings.push_back({Message("table.inner_comment"), {block.inner_comment, 0}});
    }
    Line& heads = block.lines.around.above;
    if (has_column_numbers(block, dialect)) {
        block.warnings.push_back({Message("table.column_numbers"), {block.line_number(0), 1}});
        Line numbers = pop_first(block);
        heads = std::move(numbers);
    }
    const Labels labels = row_labels(block, 0, heads.text, dialect);
    if (labels == Labels::no) {
        doubt_titles(block, dialect);
    } else {
        const Message text(labels == Labels::yes ? "table.row_numbers" : "table.maybe_row_numbers");
        block.warnings.push_back({text, {block.line_number(0), 1}});
    }
    return cut_rows(block, *delimiter, labels == Labels::yes);
}

}  // namespace

Found<Table> to_table(Block block, const Dialect& dialect) {
    std::string name = block.lines.name;
    Result<Table> table = table_of(block, dialect);
    return {std::move(name), std::move(table), std::move(block.warnings)};
}

}  // namespace marelle
