#pragma once

#include <optional>
#include <string_view>

namespace marelle {

/// How hard a puzzle is. Only Binero goes past `hard`, and `beyond` is never generated.
enum class Level { easy, medium, hard, expert, beyond };

/// The level's fixed English name.
std::string_view name_of(Level level);

/// What is known of where a puzzle comes from. It has no effect on the rules.
struct Label {
    std::optional<Level> level;
    /// Its number in the library for its size and level, or 0.
    int number = 0;

    friend bool operator==(const Label&, const Label&) = default;
};

}  // namespace marelle
