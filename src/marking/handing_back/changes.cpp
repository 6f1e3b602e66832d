#include <algorithm>

#include "base/text.hpp"
#include "marking/handing_back/sheet.hpp"

namespace marelle::marking {

std::vector<ChangedLine> changed_lines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old_lines = split(before, '\n');
    const std::vector<std::string_view> new_lines = split(after, '\n');
    std::vector<ChangedLine> changes;
    std::size_t old_at = 0;
    std::size_t new_at = 0;
    // How many lines to pass in each text before the two agree again, as few as can be.
    const auto next_agreement = [&]() -> std::pair<std::size_t, std::size_t> {
        constexpr std::size_t farthest = 400;
        for (std::size_t both = 0; both < farthest; ++both) {
            for (std::size_t removed = 0; removed <= both; ++removed) {
                const std::size_t left = old_at + removed;
                const std::size_t right = new_at + both - removed;
                if (left < old_lines.size() && right < new_lines.size() &&
                    old_lines[left] == new_lines[right]) {
                    return {left, right};
                }
            }
        }
        return {old_lines.size(), new_lines.size()};
    };
    while (old_at < old_lines.size() || new_at < new_lines.size()) {
        const auto [old_end, new_end] = next_agreement();
        for (; old_at < old_end; ++old_at) {
            changes.push_back({false, static_cast<int>(old_at) + 1, old_lines[old_at]});
        }
        for (; new_at < new_end; ++new_at) {
            changes.push_back({true, static_cast<int>(new_at) + 1, new_lines[new_at]});
        }
        ++old_at;
        ++new_at;
    }
    return changes;
}

}  // namespace marelle::marking
