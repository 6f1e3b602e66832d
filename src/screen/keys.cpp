#include "screen/keys.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace marelle::screen {

Bindings operator+(Bindings first, const Bindings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const Binding* binding_of(std::string_view key, const Bindings& bindings) {
    for (const Binding& binding : bindings) {
        if (is_among(key, binding.keys)) {
            return &binding;
        }
    }
    return nullptr;
}

Position step_of(const Key& key, Position from) {
    if (key.name == "click" && key.cell != from) {
        const int down = key.cell.row - from.row;
        const int across = key.cell.column - from.column;
        return std::abs(across) >= std::abs(down) ? Position{0, across > 0 ? 1 : -1}
                                                  : Position{down > 0 ? 1 : -1, 0};
    }
    const auto is = [&key](std::string_view names) { return int{is_among(key.name, names)}; };
    return {is("down s j") - is("up z w k"), is("right d l") - is("left q a h")};
}

std::string_view direction_of(const Key& key, Position from) {
    const auto [down, across] = step_of(key, from);
    if (across != 0) {
        return across > 0 ? "right" : "left";
    }
    return down == 0 ? "" : down > 0 ? "down" : "up";
}

Position cursor_after(const Key& key, Position cursor, Size size) {
    if (key.name == "click") {
        return key.cell;
    }
    if (key.name == "home" || key.name == "end") {
        return {cursor.row, key.name == "home" ? 0 : size.columns - 1};
    }
    const Position step = step_of(key);
    const Position next{cursor.row + step.row, cursor.column + step.column};
    return size.contains(next) ? next : cursor;
}

}  // namespace marelle::screen
