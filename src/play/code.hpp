#pragma once

#include <array>
#include <cassert>
#include <string>
#include <string_view>

#include "marelle/sentence_key.hpp"
#include "play/game.hpp"

/// Share codes. docs/storage.md describes their form, which later releases must still read.
namespace marelle {

/// A letter that starts the codes of one game, for ever, and the key of that game's title.
struct CodeLetter {
    char letter;
    SentenceKey title;
    /// The last version of that game's codes.
    int newest = 1;
};

inline constexpr std::array<CodeLetter, 3> code_letters{
    {{'B', "code.of.B", 2}, {'C', "code.of.C"}, {'M', "code.of.M"}}};

/// That entry of `code_letters`; null if no game has the letter.
constexpr const CodeLetter* claim_on(char letter) {
    for (const CodeLetter& each : code_letters) {
        if (each.letter == letter) {
            return &each;
        }
    }
    return nullptr;
}

/// The code for `bits`, in the game whose letter is given.
std::string wrap_code(char letter, const BitWriter& bits, int version = 1);

/// The bits of `code` if it is whole, of a known version, and of the game whose letter is given.
Result<BitReader> unwrap_code(char letter, std::string_view code);

/// The game letter of what starts as a code of one of the games does, even a damaged one.
std::optional<char> code_letter_of(std::string_view text);

/// The version that such a text claims.
std::optional<std::int64_t> code_version_of(std::string_view text);

/// The version of a puzzle's code: the first that can hold it, so that older programs open all that
/// they can play. A game with several versions has its own overload.
template <class Puzzle>
int code_version(const Puzzle& /*puzzle*/) {
    return 1;
}

void pack_label(const Label& label, BitWriter& bits);
std::optional<Label> unpack_label(BitReader& bits);

/// True if `bits` was read to its end, but for the padding.
bool read_whole(const BitReader& bits);

/// The share code of a valid `puzzle`.
template <Game G>
std::string encode(const typename G::Puzzle& puzzle) {
    static_assert(claim_on(G::code_letter)->letter == G::code_letter, "add it to `code_letters`");
    assert(validate(puzzle));
    BitWriter bits;
    pack_label(puzzle.label, bits);
    pack(puzzle, bits);
    return wrap_code(G::code_letter, bits, code_version(puzzle));
}

/// The puzzle in `code`. Spaces and case do not matter.
template <Game G>
Result<typename G::Puzzle> decode(std::string_view code) {
    Result<BitReader> bits = unwrap_code(G::code_letter, code);
    if (!bits) {
        return fail(bits.error());
    }
    const std::optional<Label> label = unpack_label(*bits);
    std::optional<typename G::Puzzle> puzzle = unpack(G{}, *bits);
    if (!label || !puzzle || !read_whole(*bits) || code_version_of(code) != code_version(*puzzle)) {
        return fail(Message("code.damaged"));
    }
    puzzle->label = *label;
    return std::move(*puzzle);
}

}  // namespace marelle
