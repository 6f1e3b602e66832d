#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace marelle {

/// Seeded randomness that is the same on every platform, which the standard library's
/// distributions and `std::shuffle` are not. The generator is SplitMix64.
class Random {
public:
    /// Each `stream` of a seed is independent, so that puzzle k of a batch needs no other.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mix(mix(seed + step) ^ stream)) {}

    /// 64 random bits.
    std::uint64_t next() { return mix(state_ += step); }

    /// A uniform number from 0 to `bound` - 1. `bound` must be positive.
    int below(int bound) {
        assert(bound > 0);
        // Lemire's method: the few products that would favour some results are drawn again.
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t product = (next() >> 32) * range;
        while (static_cast<std::uint32_t>(product) < range &&
               static_cast<std::uint32_t>(product) < (0U - range) % range) {
            product = (next() >> 32) * range;
        }
        return static_cast<int>(product >> 32);
    }

    /// A uniform number from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// True `percent` times out of 100.
    bool chance(int percent) { return below(100) < percent; }

    /// One of `items`, which must not be empty.
    template <class Items>
    auto pick(const Items& items) {
        return items[static_cast<std::size_t>(below(static_cast<int>(std::size(items))))];
    }

    /// Puts `items` in a uniformly random order.
    template <class Items>
    void shuffle(Items& items) {
        for (auto left = static_cast<int>(std::size(items)); left > 1; --left) {
            const auto chosen = static_cast<std::size_t>(below(left));
            std::swap(items[static_cast<std::size_t>(left - 1)], items[chosen]);
        }
    }

private:
    static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_;
};

}  // namespace marelle
