#include "games/cheese/files/file.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/cheese/rules/game.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"
#include "reading/symbols.hpp"

namespace marelle::cheese {
namespace {

constexpr std::string_view digits = "0123456789";

/// The usual marks for a cheese, and for none. `R` is Rémy, on the start.
constexpr std::string_view cheese_marks = "1 F f 🧀 True true";
constexpr std::string_view empty_marks = "0 . R - _ False false";

/// The same as `without_decimals`, with groups of digits too: `1 000`, `1_000`.
std::optional<std::string> whole_digits(std::string_view text) {
    std::string plain = replace_all(std::string(text), "_", "");
    return without_decimals(is_grouped_number(text) ? replace_all(plain, " ", "") : plain);
}

bool is_cell(std::string_view text) {
    return to_integer(text) || whole_digits(text) || is_among(text, cheese_marks) ||
           is_among(text, empty_marks);
}

std::optional<std::int32_t> spelled_value(std::string_view text) {
    const std::optional<std::int64_t> value = to_integer(whole_digits(text).value_or(""));
    if (!value || *value < -limits::cell_value || *value > limits::cell_value) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(*value);
}

std::optional<std::int32_t> value_of(std::string_view text) {
    // Nearly every cell is a few digits.
    constexpr std::size_t safe_digits = 9;
    const bool is_negative = !text.empty() && text.front() == '-';
    const std::size_t first = is_negative ? 1 : 0;
    if (text.size() == first || text.size() > safe_digits) {
        return spelled_value(text);
    }
    std::int32_t value = 0;
    for (std::size_t at = first; at < text.size(); ++at) {
        if (!is_digit(text[at])) {
            return spelled_value(text);
        }
        value = 10 * value + (text[at] - '0');
    }
    return is_negative ? -value : value;
}

Message why_no_value(std::string_view text) {
    if (text.empty() || whole_digits(text)) {
        return text.empty() ? Message("cheese.file.gap") : quoting("cheese.file.too_large", text);
    }
    if (!made_of(text, "0123456789+-.,") || !has_any(text, ".,") || !has_any(text, digits)) {
        return quoting("cheese.file.not_a_number", text);
    }
    const bool three_last = text.find_last_of(".,") + 4 == text.size();
    return three_last ? quoting("cheese.file.thousands", text)
                      : quoting("cheese.file.decimal", text);
}

/// Writes `_` over each no-break space that groups digits, so that `1 000` stays one cell.
void join_digit_groups(std::string& line) {
    // In a line with nothing else between its numbers, these spaces are the separators.
    if (!has_any(trim(line), " \t;,|")) {
        return;
    }
    for (const std::string_view space : {"\u00A0", "\u202F"}) {
        for (std::size_t at = line.find(space, 1); at != line.npos; at = line.find(space, at + 1)) {
            const std::string group = line.substr(at + space.size(), 4) + " ";
            if (is_digit(line[at - 1]) && group.find_first_not_of(digits) == 3) {
                line.replace(at, space.size(), space.size(), '_');
            }
        }
    }
}

/// True for texts such as `0110`. In a `nested` list, only a leading zero, and more digits than
/// padded numbers have, tell them from numbers.
bool are_rows_of_bits(const Cells& texts, bool nested) {
    const std::size_t length = texts.front().size();
    const auto is_bits = [length](auto text) {
        return text.size() == length && made_of(text, "01");
    };
    const auto starts_with_zero = [](std::string_view text) { return text.starts_with('0'); };
    return length > 1 && std::all_of(texts.begin(), texts.end(), is_bits) &&
           (!nested || (length > 3 && std::any_of(texts.begin(), texts.end(), starts_with_zero)));
}

/// One column is either numbers, or rows of marks such as `0110` or `.FF.`. A leading zero, a mark,
/// or nothing but 0 and 1 in equal lengths shows the second.
bool has_rows_of_marks(const Table& table) {
    Cells column;
    for (int row = 0; row < table.rows(); ++row) {
        const Cells cells = table.cells(row);
        if (cells.size() != 1) {
            return false;
        }
        column.push_back(cells.front());
    }
    const auto is_marks = [](std::string_view text) {
        return (!has_any(text, "123456789") && !whole_digits(text) && !text.empty()) ||
               (text.size() > 1 && text.front() == '0' && made_of(text, digits));
    };
    return are_rows_of_bits(column, false) || std::any_of(column.begin(), column.end(), is_marks);
}

/// Any one mark is a cheese, where the other cells are empty.
Result<Grid<std::int32_t>> read_marks(Table& table) {
    const Result<SymbolGrid> symbols = symbols_of(table, limits::tool_side);
    if (!symbols) {
        return fail(symbols.error());
    }
    const auto is_empty = [](const Symbol& symbol) {
        return is_among(symbol.text, empty_marks) && (symbol.text != "R" || symbol.count == 1);
    };
    const auto is_usual = [](const Symbol& each) { return is_among(each.text, cheese_marks); };
    const auto is_less_likely = [&](const Symbol& left, const Symbol& right) {
        return std::tuple(!is_empty(left), is_usual(left), left.count) <
               std::tuple(!is_empty(right), is_usual(right), right.count);
    };
    const Symbol& mark =
        *std::max_element(symbols->all.begin(), symbols->all.end(), is_less_likely);
    const bool is_sign = character_count(mark.text) == 1 && !is_digit(mark.text[0]);
    for (const Symbol& symbol : symbols->all) {
        if (!is_empty(symbol) && !is_usual(symbol) && (&symbol != &mark || !is_sign)) {
            return fail(table.at(symbol.first, quoting("cheese.file.not_a_mark", symbol.text)));
        }
    }
    if (!is_empty(mark) && !is_usual(mark)) {
        table.warn(quoting("assumed.cheese", mark.text));
    }
    return symbols->map([&](const Symbol& symbol) { return is_empty(symbol) ? 0 : 1; });
}

Result<Grid<std::int32_t>> read_values(Table& table) {
    table.separator = table.is_loose() ? by_spaces : table.separator;
    if (table.separator != by_list && has_rows_of_marks(table) && spread_only_column(table)) {
        return read_marks(table);
    }
    // Between tabs or commas, `5 100` may be two cells whose separator was forgotten.
    std::optional<std::pair<std::size_t, std::string_view>> spaced;
    std::size_t count = 0;
    const auto number = [&](std::string_view text) {
        if (text.size() > 4 && !spaced && is_grouped_number(text) && !text.ends_with(" 000")) {
            spaced = {count, text};
        }
        ++count;
        return value_of(text);
    };
    auto values = interpret<std::int32_t>(table, limits::tool_side, number, why_no_value);
    if (!values) {
        Result<Grid<std::int32_t>> marks = read_marks(table);
        // The reading that went further is the one that was meant.
        const auto reach = [](const Error& at) {
            return std::pair(at.place.line, at.place.column);
        };
        return marks || reach(marks.error()) > reach(values.error()) ? marks : values;
    }
    if (spaced) {
        const Position cell = values->size().position_of(spaced->first);
        table.warnings.push_back(table.at(cell, quoting("cheese.file.spaced", spaced->second)));
    }
    return values;
}

Result<Puzzle> read_table(Table& table, Rules asked) {
    Result<Grid<std::int32_t>> values = read_values(table);
    const Result<void> sound =
        values ? check_size_line(table, values->size()) : fail(values.error());
    if (!sound) {
        return fail(sound.error());
    }
    const Rules own{flag_of(table, "count_start"), flag_of(table, "minimise")};
    Puzzle puzzle = with_rules({std::move(*values), own, label_of(table)}, asked);
    if (const std::int32_t start = puzzle.values[{0, 0}]; start != 0 && !puzzle.rules.count_start) {
        table.warn(Message("cheese.file.start_ignored").with("value", start));
    }
    return puzzle;
}

}  // namespace

Reader<Puzzle> reader(Rules rules) {
    return [rules](Input& input, const Sink<Puzzle>& sink) {
        if (holds_codes(input.head())) {
            const auto adapt = [rules](Puzzle puzzle) -> Result<Puzzle> {
                return with_rules(std::move(puzzle), rules);
            };
            return read_codes<Game>(input, passing_to<Puzzle>(sink, adapt));
        }
        const Dialect dialect{.grid_key = "grid",
                              .keys = "count_start minimise",
                              .marks = "01.FfR",
                              .max_rows = limits::tool_side,
                              .is_cell = is_cell,
                              .are_rows = are_rows_of_bits,
                              .tidy = join_digit_groups};
        const auto read_one = [rules](Table& table) { return read_table(table, rules); };
        return read_tables(input, dialect, reading_each(sink, read_one));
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
