#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"

namespace marelle::screen {

/// A key that was pressed. Its name is the character that it types, or one of `left`, `right`,
/// `up`, `down`, `space`, `enter`, `escape`, `tab`, `backtab`, `backspace`, `delete`, `home`,
/// `end`, `pageup`, `pagedown` and `click`.
struct Key {
    std::string name;
    /// What was clicked.
    Position cell;

    friend bool operator==(const Key&, const Key&) = default;
};

/// What some keys do on a screen.
struct Binding {
    /// The key of a sentence of two lines: a word for the key bar, then what the list of keys says.
    std::string_view action;
    /// Names of keys, between spaces.
    std::string_view keys;
    /// How many of them the key bar shows.
    std::size_t on_bar = 1;
};

/// If two have the same key, the first wins.
using Bindings = std::vector<Binding>;

/// The bindings of both lists.
Bindings operator+(Bindings first, const Bindings& second);

/// A key, and the `action` of its binding.
struct Action {
    std::string_view name;
    Key key;
};

/// The action that leaves a screen, and the one that only says that time has passed.
inline constexpr std::string_view leave = "keys.leave";
inline constexpr std::string_view tick = "tick";

/// What `key` does; its name is empty if it does nothing.
Action action_of(const Key& key, const Bindings& bindings);

/// The action of keys that only scroll, which `Stage` does itself.
inline constexpr std::string_view scrolling = "keys.scroll";

/// Every key that `direction_of` knows.
inline constexpr std::string_view walking_keys = "left up down right z q s d w a h j k l click";

/// `left`, `right`, `up` or `down`: the way of an arrow or of a letter that stands for one, or the
/// way from the cell `from` to a click. Empty for a click on `from`, and for any other key.
std::string_view direction_of(const Key& key, Position from = {});

/// Where `key` takes a cursor in a grid of that size.
Position cursor_after(const Key& key, Position cursor, Size size);

}  // namespace marelle::screen
