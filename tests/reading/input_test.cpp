// Encodings, limits, and the reading back of what the games write.

#include <gmock/gmock.h>

#include "games/binero/files/file.hpp"
#include "games/cheese/files/file.hpp"
#include "reading/reading.hpp"
#include "reading/table.hpp"

namespace marelle {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

std::string in_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit & 0xFF);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

/// An input that repeats `text` for ever, `step` bytes at a time.
Input endless(std::string text, std::size_t step, std::size_t& given) {
    return Input([text = std::move(text), step, &given](std::span<char> buffer) {
        buffer = buffer.first(std::min(step, buffer.size()));
        for (char& byte : buffer) {
            byte = text[given++ % text.size()];
        }
        return Result<std::size_t>(buffer.size());
    });
}

TEST(Input, EveryEncodingAndLineEndingReadsAlike) {
    for (const std::string& bytes : std::vector<std::string>{
             "Zoé\n1.\n.0\n", "\uFEFFZoé\r\n1.\r\n.0", "Zo\xE9\r1.\r.0\r",
             "Zoé\r\r\n1.\r\r\n.0\r\r\n", in_utf16(u"\uFEFFZoé\r\n1.\r\n.0", false),
             in_utf16(u"\uFEFFZoé\n1.\n.0", true)}) {
        EXPECT_THAT(reading_of(binero::Game{}, bytes), ElementsAre("1./.0 [Zoé]"));
    }
}

TEST(Input, ACharacterOrAnEndingMayStraddleTwoReads) {
    for (const std::string& bytes :
         {std::string("a🧀\r\n"), in_utf16(u"\uFEFFabcd🧀\r\n", false)}) {
        std::size_t given = 0;
        Input input = endless(bytes, 1, given);
        // The first 64 KiB are read in one piece.
        while (given < 66'000) {
            const std::string text = input.next_line().value().text;
            ASSERT_TRUE(text == "a🧀" || text.ends_with("abcd🧀")) << text;
        }
    }
}

TEST(Input, TheEncodingIsDecidedOnceAndNeverGuessedFromZeros) {
    EXPECT_THAT(reading_of(binero::Game{}, in_utf16(u"1.\n.0", false)),
                ElementsAre(HasSubstr("UTF-16 with its mark")));
    EXPECT_EQ(decode_text("\xC3\xA9\n\xE9").value(), "Ã©\né\n");
    const std::string late = "# é\n" + repeated("1.\n.0\n\n", 10'000) + "# \xE9\n";
    EXPECT_THAT(reading_of(binero::Game{}, late).back(), HasSubstr("another encoding"));
}

TEST(Input, OnlyLineEndingsEndALine) {
    EXPECT_EQ(decode_text("a\fb\vc\r\nd\x1A").value(), "a\fb\vc\nd\x1A\n");
}

TEST(Input, WhatIsNotTextIsRefused) {
    EXPECT_THAT(reading_of(cheese::Game{}, "PK\3\4..."), ElementsAre(HasSubstr("as CSV")));
    EXPECT_THAT(reading_of(cheese::Game{}, std::string("0 1\n2 \0 3 4 5 6", 15)),
                ElementsAre(HasSubstr("not a text file")));
}

TEST(Input, ControlCharactersAreShownAndNotSent) {
    EXPECT_THAT(reading_of(binero::Game{}, "1\x1B\n.0"), ElementsAre(HasSubstr("“\\x1B”")));
}

TEST(Table, APartIsCutAndPlacedAsTheWholeIs) {
    Table table;
    table.separator = by_list;
    table.column_step = 2;
    table.add_row(std::string{'0', by_list, '0', by_list, '1'}, {1, 2});
    table.add_row(std::string{'1', by_list, '0', by_list, 'x'}, {2, 2});
    table.odd_cells = {{.row = {2, 2}, .rank = 2, .place = {3, 5}}};
    const Table part = table.part(1, 1);
    EXPECT_THAT(part.cells(0), ElementsAre("1", "x"));
    EXPECT_EQ(part.at({0, 1}, {}).place, (Place{3, 5}));
}

TEST(Limits, EachRefusalNamesItsLimit) {
    const auto refusal = [](AnyGame game, const std::string& bytes) {
        return reading_of(game, bytes).back();
    };
    EXPECT_THAT(refusal(binero::Game{}, repeated("[", 40)), HasSubstr("limit of 32"));
    EXPECT_THAT(refusal(binero::Game{}, repeated("1.\n", 65)), HasSubstr("limit of 64"));
    EXPECT_THAT(refusal(binero::Game{}, repeated("1.\n", 2000)), HasSubstr("limit of 64"));
    EXPECT_THAT(refusal(binero::Game{}, repeated("1.", 3000)), HasSubstr("limit of 64"));
    EXPECT_THAT(refusal(cheese::Game{}, repeated("0 ", 2001)), HasSubstr("limit of 2000"));
    EXPECT_THAT(refusal(cheese::Game{}, repeated("0;", 4000)), HasSubstr("limit of 2000"));
    EXPECT_THAT(refusal(cheese::Game{}, "[" + repeated("[0],", 5000) + "]"),
                HasSubstr("limit of 2000"));
    EXPECT_THAT(refusal(maze::Game{}, repeated("1111\n", 2001)), HasSubstr("limit of 2000"));
    EXPECT_THAT(reading_of_names(repeated("Zoé\n", 1001)), ElementsAre(HasSubstr("1000")));
    EXPECT_THAT(reading_of_names(repeated("Zoé,", 2000)), ElementsAre(HasSubstr("1000")));
}

TEST(Limits, AHugeNameIsNotCopiedIntoEachPuzzle) {
    const std::string name = repeated("a", 1000);
    const std::string kept = "0 [" + repeated("a", 200) + "…]";
    EXPECT_THAT(reading_of(cheese::Game{}, name + " = [[0]], [[0]]"), ElementsAre(kept, kept));
    EXPECT_THAT(reading_of(cheese::Game{}, "{'" + name + "': [[0]]}"), ElementsAre(kept));
}

TEST(Limits, PuzzlesAreHandedOverAsTheFileIsRead) {
    for (const char* text :
         {"1.\n.0\n\n", "Grille\n1.\n.0\n", "# a\n1.\n.0\n", "2\n1.\n.0\n", "1..0.0....1.0..1\n",
          "4x4u:AcbeBCa\n", "[[1, 2], [2, 0]]\n", "{\"rows\": [\"1.\", \".0\"]}\n"}) {
        std::size_t given = 0;
        Input input = endless(text, 4096, given);
        int count = 0;
        const auto outcome = binero::reader({})(
            input, [&](const auto& found) { return found.value && ++count < 2000; });
        EXPECT_TRUE(outcome) << text;
        EXPECT_EQ(count, 2000) << text;
        EXPECT_LT(given, 80'000) << text;
    }
}

TEST(Writing, AnyBineroIsReadBack) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Size size{random.between(2, 17), random.between(2, 17)};
        binero::Puzzle puzzle{binero::Board(size, binero::Digit::empty), round % 2 == 0};
        for (binero::Digit& digit : puzzle.clues.cells()) {
            if (random.below(4) < round % 5) {
                digit = random.below(2) == 0 ? binero::Digit::zero : binero::Digit::one;
            }
        }
        EXPECT_TRUE(binero::read("# title\n" + write(puzzle)) == puzzle) << write(puzzle);
    }
}

TEST(Writing, AnyCheeseTableIsReadBack) {
    Random random(2);
    for (int round = 0; round < 600; ++round) {
        cheese::Puzzle puzzle{Grid<std::int32_t>({random.between(1, 4), random.between(1, 4)})};
        const int largest = std::array{1, 3, 11, 1000}[round % 4];
        for (std::int32_t& value : puzzle.values.cells()) {
            value = random.between(round % 3 == 0 ? -largest : 0, largest);
        }
        EXPECT_TRUE(cheese::read(write(puzzle)) == puzzle) << write(puzzle);
    }
}

}  // namespace
}  // namespace marelle
