#include "play/code.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

// Crockford's base 32, which has no two characters that look alike on paper.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int symbol_width = 5;
constexpr std::size_t checksum_symbols = 5;
constexpr std::size_t shortest_body = checksum_symbols + 2;

using Symbols = std::vector<std::uint8_t>;

/// The CRC-24 of RFC 4880, fed five bits at a time. It catches every wrong character and every
/// swap of two neighbours.
std::uint32_t checksum_of(char letter, std::span<const std::uint8_t> symbols) {
    std::uint32_t sum = 0xB704CEU ^ static_cast<unsigned char>(letter);
    for (const std::uint8_t symbol : symbols) {
        sum ^= std::uint32_t{symbol} << (24 - symbol_width);
        for (int bit = 0; bit < symbol_width; ++bit) {
            sum <<= 1;
            sum ^= (sum >> 24) * 0x1864CFBU;
        }
    }
    return sum;
}

/// Hides the puzzle from a glance, or shows it again. This prevents spoilers, not cheating.
/// It does not use `Random`, which a later release may change.
void scramble(Symbols& symbols) {
    std::uint32_t stream = 0;
    for (std::uint8_t& symbol : symbols) {
        stream = stream * 1664525U + 1013904223U;
        symbol ^= static_cast<std::uint8_t>(stream >> (32 - symbol_width));
    }
}

char upper_case(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A')
                                                : character;
}

Result<Symbols> read_symbols(std::string_view body) {
    Symbols symbols;
    for (std::size_t i = 0; i < body.size(); ++i) {
        char character = upper_case(body[i]);
        if (character == 'O') {
            character = '0';
        } else if (character == 'I' || character == 'L') {
            character = '1';
        }
        const std::size_t value = alphabet.find(character);
        if (value != std::string_view::npos) {
            symbols.push_back(static_cast<std::uint8_t>(value));
        } else if (!made_of(body.substr(i, 1), " \t\r\n-")) {
            return fail(Message("code.character").with("text", first_character(body.substr(i))));
        }
    }
    return symbols;
}

Error not_a_code(std::string_view text) {
    std::vector<Message> starts;
    for (const CodeLetter& each : code_letters) {
        starts.push_back(verbatim(each.letter + std::string("1-")));
    }
    return {Message("code.unknown").with("text", excerpt(text)).with("starts", starts, "list.or")};
}

struct Header {
    char letter = 0;
    std::int64_t version = 0;
    std::string_view body;
};

std::optional<Header> header_of(std::string_view code) {
    code = trim(code);
    const std::size_t dash = code.substr(0, 5).find('-');
    if (dash == std::string_view::npos || dash < 2) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> version = to_integer(code.substr(1, dash - 1));
    if (!version || *version < 1 || claim_on(upper_case(code[0])) == nullptr) {
        return std::nullopt;
    }
    return Header{upper_case(code[0]), *version, code.substr(dash + 1)};
}

}  // namespace

std::string wrap_code(char letter, const BitWriter& bits, int version) {
    BitReader reader(bits.bits());
    Symbols symbols;
    while (reader.bits_left() > 0) {
        symbols.push_back(static_cast<std::uint8_t>(reader.read(symbol_width)));
    }
    scramble(symbols);
    const std::uint32_t checksum = checksum_of(letter, symbols);
    std::string code = letter + std::to_string(version) + "-";
    for (const std::uint8_t symbol : symbols) {
        code += alphabet[symbol];
    }
    for (std::size_t left = checksum_symbols; left-- > 0;) {
        code += alphabet[(checksum >> (left * symbol_width)) % alphabet.size()];
    }
    return code;
}

Result<BitReader> unwrap_code(char letter, std::string_view code) {
    const std::string plain = plain_punctuation(std::string(code));
    const std::optional<Header> header = header_of(plain);
    if (!header) {
        return fail(not_a_code(trim(plain)));
    }
    if (header->letter != letter) {
        const Message game(claim_on(header->letter)->title);
        return fail(Message("code.other_game").with("game", game));
    }
    if (const int newest = claim_on(letter)->newest; header->version > newest) {
        return fail(Message("code.newer").with("version", header->version).with("known", newest));
    }
    Result<Symbols> symbols = read_symbols(header->body);
    if (!symbols) {
        return fail(symbols.error());
    }
    if (symbols->size() < shortest_body) {
        return fail(Message("code.damaged"));
    }
    std::uint32_t checksum = 0;
    for (const std::uint8_t symbol : std::span(*symbols).last(checksum_symbols)) {
        checksum = checksum << symbol_width | symbol;
    }
    symbols->resize(symbols->size() - checksum_symbols);
    if (checksum != checksum_of(letter, *symbols)) {
        return fail(Message("code.damaged"));
    }
    scramble(*symbols);
    BitWriter bits;
    for (const std::uint8_t symbol : *symbols) {
        bits.write(symbol, symbol_width);
    }
    return BitReader(bits.bits());
}

std::optional<char> code_letter_of(std::string_view text) {
    const std::string plain = plain_punctuation(std::string(trim(text).substr(0, 32)));
    const std::optional<Header> header = header_of(plain);
    return header ? std::optional(header->letter) : std::nullopt;
}

std::optional<std::int64_t> code_version_of(std::string_view text) {
    const std::string plain = plain_punctuation(std::string(text));
    const std::optional<Header> header = header_of(plain);
    return header ? std::optional(header->version) : std::nullopt;
}

void pack_label(const Label& label, BitWriter& bits) {
    bits.write(label.level ? static_cast<std::uint32_t>(*label.level) + 1 : 0, 3);
    bits.write_number(static_cast<std::uint32_t>(std::max(label.number, 0)));
}

std::optional<Label> unpack_label(BitReader& bits) {
    const std::uint32_t level = bits.read(3);
    Label label{.number = static_cast<int>(bits.read_number())};
    if (level > static_cast<std::uint32_t>(Level::beyond) + 1 || label.number < 0) {
        return std::nullopt;
    }
    if (level > 0) {
        label.level = static_cast<Level>(level - 1);
    }
    return label;
}

bool read_whole(const BitReader& bits) {
    return !bits.overran() && bits.bits_left() < symbol_width;
}

}  // namespace marelle
