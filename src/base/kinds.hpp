#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace marelle {

/// The member of an enum that `word` names, where `names` has their names in order.
template <class Kind>
std::optional<Kind> kind_named(std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), word);
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<Kind>(found - names.begin());
}

}  // namespace marelle
