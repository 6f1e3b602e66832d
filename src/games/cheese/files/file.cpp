#include "games/cheese/files/file.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/cheese/rules/game.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"

namespace marelle::cheese {
namespace {

constexpr std::string_view digits = "0123456789";

/// 1 or 0 for the marks that stand for a cheese or for none. `R` is Rémy, on the start.
std::optional<std::int64_t> mark_value(std::string_view text) {
    if (text == "F" || text == "f" || text == "🧀" || text == "True" || text == "true") {
        return 1;
    }
    if (text == "." || text == "R" || text == "False" || text == "false") {
        return 0;
    }
    return std::nullopt;
}

/// The digits, with their sign, of a whole number in any spelling: `1 000`, `1_000`, `2.0`, `2,00`
/// or numpy's `1.20e+01`. Nothing for `1,000`, which is one in French and a thousand in English.
std::optional<std::string> whole_digits(std::string_view text) {
    if (!made_of(text, "0123456789+-_ .,eE") || (contains(text, ' ') && !is_grouped_number(text))) {
        return std::nullopt;
    }
    const std::size_t e = std::min(text.find_first_of("eE"), text.size());
    const std::size_t point = std::min(text.find_first_of(".,"), e);
    const std::int64_t shift = e == text.size() ? 0 : to_integer(text.substr(e + 1)).value_or(-1);
    std::string fraction(text.substr(point, e - point).substr(point < e ? 1 : 0));
    std::string whole =
        replace_all(replace_all(std::string(text.substr(0, point)), "_", ""), " ", "");
    const std::size_t sign = whole.starts_with('-') || whole.starts_with('+') ? 1 : 0;
    constexpr std::int64_t longest_shift = 99;
    if (whole.size() == sign || !made_of(whole.substr(sign), digits) ||
        !made_of(fraction, digits) || shift < 0 || shift > longest_shift ||
        (fraction.size() == 3 && e == text.size())) {
        return std::nullopt;
    }
    const auto moved = static_cast<std::size_t>(shift);
    fraction.resize(std::max(fraction.size(), moved), '0');
    if (!made_of(fraction.substr(moved), "0")) {
        return std::nullopt;
    }
    return whole.append(fraction, 0, moved);
}

bool is_cell(std::string_view text) {
    return to_integer(text) || mark_value(text) || whole_digits(text);
}

Result<std::int32_t> read_cell(Cell cell) {
    std::optional<std::int64_t> value = to_integer(cell.text);
    if (!value) {
        value = mark_value(cell.text);
    }
    if (!value) {
        value = to_integer(whole_digits(cell.text).value_or(""));
    }
    if (value && *value >= -limits::cell_value && *value <= limits::cell_value) {
        return static_cast<std::int32_t>(*value);
    }
    Message cause("cheese.file.not_a_number");
    if (cell.text.empty()) {
        cause = Message("cheese.file.gap");
    } else if (whole_digits(cell.text)) {
        cause = Message("cheese.file.too_large");
    } else if (made_of(cell.text, "0123456789+-.,") && has_any(cell.text, ".,") &&
               has_any(cell.text, digits)) {
        const bool three_last = cell.text.find_last_of(".,") + 4 == cell.text.size();
        cause = Message(three_last ? "cheese.file.thousands" : "cheese.file.decimal");
    }
    return fail(std::move(cause).with("text", excerpt(cell.text)), cell.place);
}

/// Between tabs or commas, `5 100` may be two cells whose separator was forgotten.
void warn_of_spaced_number(const Table& table, std::vector<Error>& warnings) {
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            const Cell cell = table.at(row, column);
            if (is_grouped_number(cell.text) && !cell.text.ends_with(" 000")) {
                warnings.push_back(
                    {Message("cheese.file.spaced").with("text", excerpt(cell.text)), cell.place});
                return;
            }
        }
    }
}

/// Lines without separators are either rows of marks, such as `0110` or `.FF.`, or one column of
/// numbers. A leading zero, a mark, or nothing but 0 and 1 in equal lengths shows the first.
bool has_rows_of_marks(const Table& lines) {
    bool all_binary = true;
    bool surely_marks = false;
    for (int row = 0; row < lines.rows(); ++row) {
        const std::string_view text = lines.at(row, 0).text;
        all_binary = all_binary && made_of(text, "01") && text.size() == lines.at(0, 0).text.size();
        surely_marks = surely_marks || made_of(text, ".FfR🧀") ||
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

Result<Grid<std::int32_t>> read_values(const Table& table, std::vector<Error>& warnings) {
    const auto numbers = [](const Table& cells) {
        return interpret<std::int32_t>(cells, limits::tool_side, read_cell);
    };
    const auto marks = [](const Table& cells) {
        return interpret<std::int32_t>(cells, limits::tool_side, read_mark);
    };
    if (table.layout == Layout::lists) {
        return numbers(table);
    }
    if (table.layout == Layout::fields) {
        warn_of_spaced_number(table, warnings);
    }
    const Result<Table> cells = table.layout == Layout::lines
                                    ? split_words(table, limits::tool_side)
                                    : without_empty_edges(table);
    if (cells && cells->rows() > 0 && is_one_column(*cells) && has_rows_of_marks(*cells)) {
        return split_characters(*cells, limits::tool_side).and_then(marks);
    }
    return cells.and_then(numbers);
}

Result<Puzzle> read_table(const Table& table, Rules asked, std::vector<Error>& warnings) {
    return read_values(table, warnings).map([&](Grid<std::int32_t> values) {
        const Rules own{flag_of(table, "count_start"), flag_of(table, "minimise")};
        Puzzle puzzle = with_rules({std::move(values), own, label_of(table)}, asked);
        if (const std::int32_t start = puzzle.values[{0, 0}];
            start != 0 && !puzzle.rules.count_start) {
            warnings.push_back({Message("cheese.file.start_ignored").with("value", start),
                                {table.row_place(0).line, 0}});
        }
        return puzzle;
    });
}

constexpr Dialect cheese_dialect{.grid_key = "grid",
                                 .marks = "01.Ff",
                                 .max_rows = limits::tool_side,
                                 .is_cell = is_cell,
                                 .has_large_numbers = true};

}  // namespace

Reader<Puzzle> reader(Rules rules) {
    return [rules](Input& input, const Sink<Puzzle>& sink) {
        if (holds_codes(input.head())) {
            const auto adapt = [rules](Puzzle puzzle) -> Result<Puzzle> {
                return with_rules(std::move(puzzle), rules);
            };
            return read_codes<Game>(input, passing_to<Puzzle>(sink, adapt));
        }
        return read_each(input, cheese_dialect, sink,
                         [rules](const Table& table, std::vector<Error>& warnings) {
                             return read_table(table, rules, warnings);
                         });
    };
}

Result<Puzzle> read(std::string_view content, Rules rules) {
    return first_in(content, reader(rules)).value;
}

std::vector<Found<Puzzle>> read_all(std::string_view content, Rules rules) {
    return find_in(content, reader(rules));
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
