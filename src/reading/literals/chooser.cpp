#include "reading/literals/chooser.hpp"

#include <algorithm>
#include <utility>

namespace marelle {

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
        emit(std::move(literal));
    } else {
        keep_as_spare(std::move(literal));
    }
}

void Chooser::keep_as_spare(Literal table) {
    if (!spare_resembles) {
        spare_resembles = resembles_puzzle(table, dialect);
        if (spare_resembles || (!spare && !table.is_aside && !resembles_coordinates(table))) {
            spare = std::move(table);
        }
    }
}

void Chooser::emit(Literal literal, std::vector<Error> warnings) {
    std::string name = literal.table.name;
    literal.table.notes.insert(0, std::exchange(tokens.notes, {}));
    Result<Table> table =
        literal.fault ? fail(*literal.fault) : Result<Table>(std::move(literal.table));
    found = true;
    stopped = stopped || !sink({std::move(name), std::move(table), std::move(warnings)});
}

}  // namespace marelle
