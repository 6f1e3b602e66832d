#include "sheets/stamp.hpp"

#include <charconv>

#include "base/text.hpp"
#include "base/words.hpp"
#include "marelle/random.hpp"

namespace marelle::sheets {
namespace {

constexpr std::string_view stamp_alphabet = "BCDFGHJKLMNPRSTVWXZ";
constexpr std::size_t stamp_length = 4;

}  // namespace

std::string Stamp::text() const {
    return seed ? std::to_string(*seed) + "-" + letters : letters;
}

Stamp stamp_of(const std::vector<Printable>& puzzles, std::optional<std::uint64_t> seed) {
    std::string codes;
    for (const Printable& puzzle : puzzles) {
        codes += puzzle.code;
    }
    Stamp stamp{seed, ""};
    Random random(hash_of(codes));
    while (stamp.letters.size() < stamp_length) {
        stamp.letters += random.pick(stamp_alphabet);
    }
    return stamp;
}

std::optional<Stamp> read_stamp(std::string_view text) {
    text = trim(text);
    std::uint64_t seed = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
    std::string letters;
    for (const char character : text.substr(static_cast<std::size_t>(end - text.data()))) {
        const bool is_small = character >= 'a' && character <= 'z';
        if (character != '-' && character != ' ') {
            letters += is_small ? static_cast<char>(character - 'a' + 'A') : character;
        }
    }
    const bool is_stamp =
        fault == std::errc{} && letters.size() == stamp_length && made_of(letters, stamp_alphabet);
    return is_stamp ? std::optional(Stamp{seed, letters}) : std::nullopt;
}

}  // namespace marelle::sheets
