#include "play/code.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "base/text.hpp"

namespace marelle {
namespace {

constexpr std::array<std::uint32_t, 5> sample_numbers{0, 15, 16, 2000, UINT32_MAX};

std::string sample_code() {
    BitWriter bits;
    for (const std::uint32_t number : sample_numbers) {
        bits.write_number(number);
    }
    return wrap_code('B', bits);
}

std::string refusal_of(std::string_view code) {
    const Result<BitReader> bits = unwrap_code('B', code);
    return bits ? "" : bits.error().message.key();
}

TEST(Code, SurvivesBeingCopiedByHand) {
    const std::string body =
        replace_all(replace_all(lower_case(sample_code().substr(3)), "0", "O"), "1", "l");
    Result<BitReader> bits =
        unwrap_code('B', "\u00A0 b1–" + body.substr(0, 6) + " \n" + body.substr(6) + "\r\n");
    ASSERT_TRUE(bits);
    for (const std::uint32_t number : sample_numbers) {
        EXPECT_EQ(bits->read_number(), number);
    }
    EXPECT_TRUE(read_whole(*bits));
}

TEST(Code, EveryTypoSwapAndCutIsCaught) {
    const std::string code = sample_code();
    for (std::size_t at = 3; at < code.size(); ++at) {
        for (const char typo : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            std::string changed = code;
            changed[at] = typo;
            EXPECT_EQ(refusal_of(changed), changed == code ? "" : "code.damaged") << changed;
        }
        std::string swapped = code;
        std::swap(swapped[at], swapped[std::min(at + 1, code.size() - 1)]);
        EXPECT_EQ(refusal_of(swapped), swapped == code ? "" : "code.damaged") << swapped;
        EXPECT_EQ(refusal_of(code.substr(0, at)), "code.damaged");
    }
}

TEST(Code, SaysWhyItIsRefused) {
    EXPECT_EQ(refusal_of("B3-" + sample_code().substr(3)), "code.newer");
    EXPECT_EQ(refusal_of("hello"), "code.unknown");
    EXPECT_EQ(refusal_of(sample_code() + "!"), "code.character");
    EXPECT_EQ(unwrap_code('M', "M" + sample_code().substr(1)).error().message.key(),
              "code.damaged");
}

TEST(Random, ShufflesUniformly) {
    Random random(1);
    std::map<std::array<int, 3>, int> seen;
    for (int round = 0; round < 6000; ++round) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++seen[items];
    }
    ASSERT_EQ(seen.size(), 6U);
    for (const auto& entry : seen) {
        EXPECT_NEAR(entry.second, 1000, 100);
    }
}

TEST(Random, StreamsAndSeedsDiffer) {
    EXPECT_EQ(Random(1, 2).next(), Random(1, 2).next());
    EXPECT_NE(Random(1, 2).next(), Random(2, 1).next());
    EXPECT_NE(Random(1, 0).next(), Random(1, 1).next());
}

}  // namespace
}  // namespace marelle
