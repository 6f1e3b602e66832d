#include "screen/keys.hpp"

#include <array>
#include <cstdlib>

#include "base/text.hpp"

namespace marelle::screen {

Bindings operator+(Bindings first, const Bindings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Action action_of(const Key& key, const Bindings& bindings) {
    for (const Binding& binding : bindings) {
        if (is_among(key.name, binding.keys)) {
            return {binding.action, key};
        }
    }
    return {"", key};
}

std::string_view direction_of(const Key& key, Position from) {
    if (key.name == "click" && key.cell != from) {
        const int down = key.cell.row - from.row;
        const int across = key.cell.column - from.column;
        if (std::abs(across) >= std::abs(down)) {
            return across > 0 ? "right" : "left";
        }
        return down > 0 ? "down" : "up";
    }
    constexpr std::array ways{"left q a h", "right d l", "up z w k", "down s j"};
    for (const std::string_view names : ways) {
        if (is_among(key.name, names)) {
            return first_word(names);
        }
    }
    return "";
}

Position cursor_after(const Key& key, Position cursor, Size size) {
    if (key.name == "click") {
        return key.cell;
    }
    if (key.name == "home" || key.name == "end") {
        return {cursor.row, key.name == "home" ? 0 : size.columns - 1};
    }
    const std::string_view way = direction_of(key);
    const Position next{cursor.row + int{way == "down"} - int{way == "up"},
                        cursor.column + int{way == "right"} - int{way == "left"}};
    return size.contains(next) ? next : cursor;
}

}  // namespace marelle::screen
