#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

// The build writes these lists, from data/messages: see cmake/Sentences.cmake.
#include "marelle/keys/common.hpp"
#ifdef MARELLE_ALL_SENTENCES
#include "marelle/keys/others.hpp"
#endif

namespace marelle {

/// The key of a sentence that exists in both languages, or else empty. Users of the library have no
/// need of it.
class SentenceKey {
public:
    constexpr SentenceKey() = default;

    /// Compiles only for a key of data/messages. Code that the games' page runs may only name the
    /// sentences which that page holds.
    // NOLINTNEXTLINE(google-explicit-constructor): a key is written as a literal.
    consteval SentenceKey(const char* key) : key_(key) {
        bool exists = is_listed(detail::common_keys);
#ifdef MARELLE_ALL_SENTENCES
        exists = exists || is_listed(detail::other_keys);
#endif
        if (!exists) {
            no_sentence_has_this_key();
        }
    }

    /// For a key that comes from outside the program; nothing if no sentence has it.
    static std::optional<SentenceKey> named(std::string_view key);

    constexpr std::string_view text() const {
        return key_;
    }
    constexpr bool empty() const {
        return key_.empty();
    }

    friend constexpr bool operator==(SentenceKey, SentenceKey) = default;

private:
    /// Never defined. A call is not constant, so the compiler stops there and shows this name.
    static void no_sentence_has_this_key();

    constexpr bool is_listed(std::span<const char* const> sorted) const {
        return std::binary_search(sorted.begin(), sorted.end(), key_);
    }

    std::string_view key_;
};

}  // namespace marelle
