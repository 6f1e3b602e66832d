#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/sentence_key.hpp"

namespace marelle::screen {

/// A key that was pressed. Its name is the character that it types, or one of `left`, `right`,
/// `up`, `down`, `space`, `enter`, `escape`, `tab`, `backtab`, `backspace`, `delete`, `home`,
/// `end`, `pageup`, `pagedown`, `click` and `paste`.
struct Key {
    std::string name;
    /// What was clicked.
    Position cell;
    /// What was pasted.
    std::string text;

    friend bool operator==(const Key&, const Key&) = default;
};

/// What some keys do on a screen.
struct Binding {
    /// A sentence of two lines: a word for the key bar, then what the list of keys says.
    SentenceKey label;
    /// Names of keys, between spaces.
    std::string_view keys;
    /// Without it, they scroll.
    std::function<void(const Key&)> run;
    /// How many of them the key bar shows.
    std::size_t on_bar = 1;
};

/// If two have the same key, the first wins.
using Bindings = std::vector<Binding>;

/// The bindings of both lists.
Bindings operator+(Bindings first, const Bindings& second);

/// The binding of the key of that name; null if it has none.
const Binding* binding_of(std::string_view key, const Bindings& bindings);

/// Every key that `step_of` knows.
inline constexpr std::string_view walking_keys = "left up down right z q s d w a h j k l click";

/// The rows and columns of one step: that of an arrow or of a letter that stands for one, or from
/// the cell `from` towards a click. Zero for a click on `from`, and for any other key.
Position step_of(const Key& key, Position from = {});

/// That step as players type it, such as `left`; empty if there is none.
std::string_view direction_of(const Key& key, Position from);

/// Where `key` takes a cursor in a grid of that size.
Position cursor_after(const Key& key, Position cursor, Size size);

}  // namespace marelle::screen
