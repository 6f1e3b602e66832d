#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/literals/bracket.hpp"

namespace marelle {
namespace {

/// The cells of the first rows, which are enough to tell what a table is.
Cells sample_of(const Table& table) {
    constexpr std::size_t enough = 256;
    Cells sample;
    for (int row = 0; row < table.rows() && sample.size() < enough; ++row) {
        const Cells cells = table.cells(row);
        sample.insert(sample.end(), cells.begin(), cells.end());
    }
    return sample;
}

/// True for a list of positions or of steps, such as `[(0, 1), (1, 0)]`.
bool resembles_coordinates(const Literal& literal) {
    if (literal.table.is_loose() || literal.row_sign == '"' || literal.table.width(0) != 2) {
        return false;
    }
    const Cells cells = sample_of(literal.table);
    const auto is_step = [](std::string_view text) { return is_among(text, "0 1 -1"); };
    const bool only_steps = std::all_of(cells.begin(), cells.end(), is_step);
    const bool steps_back = only_steps && std::count(cells.begin(), cells.end(), "-1") > 0;
    const bool round = literal.row_sign == '(';
    // Two pairs may well be a square grid.
    return literal.table.rows() == 2 ? round && only_steps : round || steps_back;
}

/// True if a table is mostly cells, and so a puzzle even with a typo, rather than other data.
bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    const Cells cells = table.is_loose() ? Cells() : sample_of(table);
    // `[[0] * 4]`, C's `{{0}}` and `[xs, ys]` are far more common than such grids.
    const bool is_code = (table.rows() == 1 && (table.fault || literal.row_sign == '{')) ||
                         (table.rows() <= 2 && literal.row_sign == ' ');
    const auto is_sign = [](std::string_view cell) { return character_count(cell) <= 1; };
    const bool is_symbols = literal.row_sign == '"' && is_repetitive(cells) &&
                            std::all_of(cells.begin(), cells.end(), is_sign);
    const bool is_cells =
        2 * std::count_if(cells.begin(), cells.end(), dialect.is_cell) > std::ssize(cells);
    return table.is_loose() ||
           ((is_cells || is_symbols) && !resembles_coordinates(literal) && !is_code);
}

}  // namespace

void Chooser::offer_members(Bracket& object) {
    std::vector<Literal> tables = std::exchange(object.members, {});
    const auto is_grid = [this](auto& each) { return each.table.name == dialect.grid_key; };
    const bool keyed = std::any_of(tables.begin(), tables.end(), is_grid);
    if (keyed) {
        std::erase_if(tables, std::not_fn(is_grid));
        tables.front().table.name = object.rows.table.name;
    }
    if (Table& grid = tables.front().table; tables.size() == 1) {
        grid.attributes = std::move(object.rows.table.attributes);
        const std::string name = grid.attribute("name").text;
        grid.name = name.empty() ? grid.name : kept_name(name);
    }
    for (Literal& table : tables) {
        offer(std::move(table), keyed);
    }
}

void Chooser::offer(Literal literal, bool keyed) {
    const Table& table = literal.table;
    const bool is_bare = table.name.empty() && table.rows() > 1 && table.width(0) > 1;
    // What Python printed only counts if it is all that a session shows.
    if (tokens.is_output() && (found || spare || in_docstring)) {
        return;
    }
    if (!literal.is_aside && !in_docstring &&
        (keyed || is_bare || resembles_puzzle(literal, dialect))) {
        emit(literal.table);
    } else {
        keep_as_spare(std::move(literal));
    }
}

void Chooser::keep_as_spare(Literal literal) {
    if (!spare_resembles) {
        spare_resembles = resembles_puzzle(literal, dialect);
        if (spare_resembles || (!spare && !literal.is_aside && !resembles_coordinates(literal))) {
            spare = std::move(literal);
        }
    }
}

void Chooser::emit(Table& table) {
    table.notes.insert(0, std::exchange(tokens.notes, {}));
    found = true;
    stopped = stopped || !sink(table);
}

}  // namespace marelle
