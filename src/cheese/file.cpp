#include "cheese/file.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace marelle::cheese {
namespace {

constexpr std::string_view digits = "0123456789";

/// 1 or 0 for the marks that stand for a cheese or for none.
std::optional<std::int64_t> mark_value(std::string_view text) {
    if (text == "F" || text == "f" || text == "🧀" || text == "True" || text == "true") {
        return 1;
    }
    if (text == "." || text == "False" || text == "false") {
        return 0;
    }
    return std::nullopt;
}

/// `1 000 000` as a spreadsheet shows it, without its spaces. Other texts are unchanged.
std::string without_digit_groups(std::string_view text) {
    const std::vector<std::string_view> groups = words_of(text);
    const auto has_three = [](std::string_view group) { return group.size() == 3; };
    const bool grouped =
        !groups.empty() && std::all_of(groups.begin() + 1, groups.end(), has_three);
    return grouped ? replace_all(std::string(text), " ", "") : std::string(text);
}

bool is_whole_number(std::string_view text) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    return !text.empty() && made_of(text, digits);
}

bool is_cell(std::string_view text) {
    return is_whole_number(text) || mark_value(text);
}

Result<std::int32_t> read_cell(Cell cell) {
    std::optional<std::int64_t> value = to_integer(cell.text);
    if (!value) {
        value = mark_value(cell.text) ? mark_value(cell.text)
                                      : to_integer(without_digit_groups(cell.text));
    }
    if (value && *value >= -limits::cell_value && *value <= limits::cell_value) {
        return static_cast<std::int32_t>(*value);
    }
    Message cause("cheese.file.not_a_number");
    if (cell.text.empty()) {
        cause = Message("cheese.file.gap");
    } else if (value || is_whole_number(cell.text)) {
        cause = Message("cheese.file.too_large");
    } else if (made_of(cell.text, "0123456789+-.,") &&
               cell.text.find_first_of(".,") != cell.text.npos) {
        cause = Message("cheese.file.decimal");
    }
    return fail(std::move(cause).with("text", excerpt(cell.text)), cell.place);
}

/// Lines without separators are either rows of marks, such as `0110` or `.FF.`, or one column of
/// numbers. A leading zero, a mark, or nothing but 0 and 1 in equal lengths shows the first.
bool has_rows_of_marks(const Table& lines) {
    bool all_binary = true;
    bool surely_marks = false;
    for (int row = 0; row < lines.rows(); ++row) {
        const std::string_view text = lines.at(row, 0).text;
        all_binary = all_binary && made_of(text, "01") && text.size() == lines.at(0, 0).text.size();
        surely_marks = surely_marks || made_of(text, ".Ff") ||
                       (text.size() > 1 && text.front() == '0' && made_of(text, digits));
    }
    return all_binary || surely_marks;
}

Result<std::int32_t> read_mark(Cell cell) {
    if (!made_of(cell.text, "01") && !mark_value(cell.text)) {
        return fail(Message("cheese.file.not_a_mark").with("text", cell.text), cell.place);
    }
    return read_cell(cell);
}

Result<Grid<std::int32_t>> read_values(const Table& table) {
    const auto numbers = [](const Table& cells) {
        return interpret<std::int32_t>(cells, limits::tool_side, read_cell);
    };
    const auto marks = [](const Table& cells) {
        return interpret<std::int32_t>(cells, limits::tool_side, read_mark);
    };
    if (table.layout == Layout::lists) {
        return numbers(table);
    }
    const Result<Table> cells = table.layout == Layout::lines
                                    ? split_words(table, limits::tool_side)
                                    : without_empty_edges(table);
    if (cells && cells->rows() > 0 && is_one_column(*cells) && has_rows_of_marks(*cells)) {
        return split_characters(*cells, limits::tool_side).and_then(marks);
    }
    return cells.and_then(numbers);
}

}  // namespace

Result<void> read_puzzles(Input& input, Rules rules, const Sink<Puzzle>& sink) {
    const Dialect dialect{
        .grid_key = "grid", .marks = "01.Ff", .max_rows = limits::tool_side, .is_cell = is_cell};
    return read_each(
        input, dialect, sink, [rules](const Table& table, std::vector<Error>& warnings) {
            return read_values(table).map([&](Grid<std::int32_t> values) {
                const Rules asked{rules.count_start || flag_of(table, "count_start"),
                                  rules.minimise || flag_of(table, "minimise")};
                if (const std::int32_t start = values[{0, 0}]; start != 0 && !asked.count_start) {
                    warnings.push_back({Message("cheese.file.start_ignored").with("value", start),
                                        {table.row_place(0).line, 0}});
                }
                return Puzzle{std::move(values), asked, label_of(table)};
            });
        });
}

Result<Puzzle> read(std::string_view content, Rules rules) {
    Input input = Input::over(content);
    return first_found<Puzzle>(
        [&](const Sink<Puzzle>& sink) { return read_puzzles(input, rules, sink); });
}

std::string write(const Puzzle& puzzle) {
    // A bare column of numbers could be taken for rows of marks, which a sign rules out.
    const bool one_column = puzzle.values.columns() == 1;
    std::string text;
    for (int row = 0; row < puzzle.values.rows(); ++row) {
        for (const std::int32_t value : puzzle.values.row(row)) {
            text.append(one_column && value > 1 ? "+" : "")
                .append(std::to_string(value))
                .push_back(' ');
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace marelle::cheese
