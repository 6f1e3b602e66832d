#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "marelle/message.hpp"

namespace marelle::cheese {

/// A number of paths or of calls: exact up to 10^18, and just "more" past it.
class Count {
public:
    static constexpr std::int64_t largest = 1'000'000'000'000'000'000;

    Count() = default;
    explicit Count(std::int64_t value) : value_(std::min(value, largest + 1)) {}

    friend auto operator<=>(const Count&, const Count&) = default;
    friend Count operator+(Count left, Count right) { return Count(left.value_ + right.value_); }

    /// The number, unless it is past 10^18.
    std::optional<std::int64_t> exact() const {
        return value_ > largest ? std::nullopt : std::optional(value_);
    }

    /// The number, or 10^18 + 1.
    std::int64_t at_least() const { return value_; }

private:
    std::int64_t value_ = 0;
};

/// The count with its digits in groups of three, or "more than 10^18".
Message to_message(Count count);

}  // namespace marelle::cheese
