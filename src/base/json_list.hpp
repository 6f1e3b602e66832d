#pragma once

#include "base/json_fields.hpp"
#include "marelle/grid.hpp"

/// Builders of JSON lists, for the files that include nlohmann/json.hpp.
namespace marelle {

/// The list of `convert(item)` for each item.
template <class Items, class Convert, class List = Json>
List list_of(const Items& items, const Convert& convert) {
    List list = List::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

/// The list of rows of `convert(cell)` for each cell of a grid.
template <class Convert, class List = Json>
List rows_of(Size size, const Convert& convert) {
    List rows = List::array();
    for (const Position cell : Positions(size)) {
        if (cell.column == 0) {
            rows.push_back(List::array());
        }
        rows.back().push_back(convert(cell));
    }
    return rows;
}

}  // namespace marelle
