#include "base/letters.hpp"

#include <gtest/gtest.h>

#include "base/decoding.hpp"

namespace marelle {
namespace {

TEST(Letters, CaseAndAccentsAreFoldedInAnyNormalForm) {
    EXPECT_EQ(folded("ÉLÈVE Nguyễn Œil"), "eleve nguyen œil");
    EXPECT_EQ(folded("Zoe\u0301"), "zoe");
    EXPECT_EQ(folded(""), "");
    EXPECT_EQ(folded("\xFF"), "\xFF");
}

TEST(Letters, BytesThatMeanNothingAreReplaced) {
    EXPECT_EQ(decoded("\x80\x81\xE9", Encoding::windows_1252), "€\uFFFDé");
    EXPECT_EQ(decoded(std::string("\xDC\0\0a\xD8", 5), Encoding::utf16_big), "\uFFFDa\uFFFD");
}

}  // namespace
}  // namespace marelle
