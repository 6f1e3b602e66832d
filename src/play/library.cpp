#include "play/library.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"

namespace marelle {

namespace {

Message what_is_offered(const std::vector<Shelf>& shelves, Size size) {
    std::vector<Message> levels;
    std::set<int> sides;
    for (const Shelf& shelf : shelves) {
        sides.insert(shelf.side);
        if (size == Size{shelf.side, shelf.side}) {
            levels.push_back(level_message(shelf.level));
        }
    }
    if (!levels.empty()) {
        return Message("library.level").with("size", size_text(size)).with("levels", levels);
    }
    std::vector<Message> numbers;
    for (const int side : sides) {
        numbers.push_back(verbatim(std::to_string(side)));
    }
    return Message("library.size").with("size", size_text(size)).with("sides", numbers);
}

}  // namespace

ShelvesByVariant parse_shelves(std::string_view text) {
    ShelvesByVariant shelves;
    std::string_view variant;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with('[')) {
            const std::vector<std::string_view> words =
                words_of(line.substr(1, line.find(']') - 1));
            const auto side = static_cast<int>(to_integer(words.at(0)).value());
            variant = words.size() > 2 ? words[2] : "";
            shelves[variant].push_back({side, level_named(words.at(1)).value()});
        } else if (!trim(line).empty() && !line.starts_with('#')) {
            assert(!shelves.empty());
            shelves[variant].back().codes.push_back(trim(line));
        }
    }
    return shelves;
}

Result<std::string_view> library_code(const std::vector<Shelf>& shelves, Size size, Level level,
                                      std::int64_t number) {
    const auto shelf = std::find_if(shelves.begin(), shelves.end(), [&](const Shelf& candidate) {
        return size == Size{candidate.side, candidate.side} && candidate.level == level;
    });
    if (shelf == shelves.end()) {
        return fail(what_is_offered(shelves, size));
    }
    const auto count = static_cast<std::int64_t>(shelf->codes.size());
    if (number < 1 || number > count) {
        return fail(Message("library.number").with("number", number).with("count", count));
    }
    return shelf->codes[static_cast<std::size_t>(number - 1)];
}

}  // namespace marelle
