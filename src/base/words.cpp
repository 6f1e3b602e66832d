#include "base/words.hpp"

#include "base/kinds.hpp"

#include <array>

namespace marelle {
namespace {

constexpr std::array<std::string_view, 5> level_names{"easy", "medium", "hard", "expert", "beyond"};

}  // namespace

std::string_view name_of(Level level) {
    return level_names.at(static_cast<std::size_t>(level));
}

std::optional<Level> level_named(std::string_view name) {
    return kind_named<Level>(name, level_names);
}

Message level_message(Level level) {
    constexpr std::array<SentenceKey, 5> keys{"level.easy", "level.medium", "level.hard",
                                              "level.expert", "level.beyond"};
    return Message(keys.at(static_cast<std::size_t>(level)));
}

std::string size_text(Size size) {
    return std::to_string(size.rows) + "×" + std::to_string(size.columns);
}

Result<void> check_sides(Size size, int smallest, int largest) {
    if (size.shorter_side() < smallest || size.longer_side() > largest) {
        return fail(Message("limit.sides")
                        .with("size", size_text(size))
                        .with("smallest", smallest)
                        .with("largest", largest));
    }
    return {};
}

Message at_place(const Error& error, const PlaceSentences& sentences) {
    const Message& cause = error.message;
    const bool names_cell = cause.is("cell.in_line") || cause.is("cell.in_list");
    return Message(names_cell                ? sentences.at_cell
                   : error.place.column == 0 ? sentences.at_line
                                             : sentences.at_column)
        .with("line", error.place.line)
        .with("column", error.place.column)
        .with("cause", cause);
}

Error stopped() {
    return {Message("error.stopped")};
}

}  // namespace marelle
