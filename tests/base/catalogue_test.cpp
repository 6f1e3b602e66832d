#include "base/catalogue.hpp"

#include <gtest/gtest.h>

#include "base/sentence.hpp"
#include "base/text.hpp"
#include "marelle/result.hpp"

namespace marelle {
namespace {

TEST(Catalogue, ReadsContinuedLinesAndEscapes) {
    const Catalogue read = parse_catalogue(
        "# note\na = one\n    two\\n\n    three\nb = \\sand\\s\n", Language::english);
    EXPECT_EQ(read, (Catalogue{{"a", "one two\nthree"}, {"b", " and "}}));
}

TEST(Catalogue, GivesTheSameSentencesOneAtATime) {
    for (const Language language : {Language::english, Language::french}) {
        for (const auto& [key, sentence] : catalogue_of(language)) {
            EXPECT_EQ(sentence_of(key, language), sentence) << key;
        }
    }
}

TEST(Catalogue, GivesFrenchItsTypographyButNotInCode) {
    EXPECT_EQ(parse_catalogue("a = L'an : « x » ! `f('a') : b`", Language::french).at("a"),
              "L’an\u00A0: «\u00A0x\u00A0»\u00A0! `f('a') : b`");
}

TEST(Message, EachLanguageHasItsPlurals) {
    const auto cheeses = [](int count, Language language) {
        return Message("cheese.amount.cheese").with("count", count).text(language);
    };
    EXPECT_EQ(cheeses(0, Language::english), "0 cheeses");
    EXPECT_EQ(cheeses(1, Language::english), "1 cheese");
    EXPECT_EQ(cheeses(0, Language::french), "0 fromage");
    EXPECT_EQ(cheeses(2, Language::french), "2 fromages");
}

TEST(Message, JoinsLists) {
    const Message list =
        Message("verbatim").with("text", std::vector{verbatim("a"), verbatim("b"), verbatim("c")});
    EXPECT_EQ(list.text(Language::english), "a, b and c");
    EXPECT_EQ(list.text(Language::french), "a, b et c");
}

TEST(Message, AValueStaysText) {
    EXPECT_EQ(verbatim("{text} \x1B[2J \xFF é\u202E").text(),
              "{text} \\x1B[2J \\xFF é\\xE2\\x80\\xAE");
}

TEST(Message, AnErrorGivesItsPlace) {
    EXPECT_EQ((Error{verbatim("bad"), {3, 7}}).text(), "line 3, column 7: bad");
    EXPECT_EQ((Error{verbatim("bad"), {3, 0}}).text(Language::french), "ligne 3\u00A0: bad");
    EXPECT_EQ(Error{verbatim("bad")}.text(), "bad");
}

}  // namespace
}  // namespace marelle
