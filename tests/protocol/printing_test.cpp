#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "protocol/answer.hpp"

namespace marelle::protocol {
namespace {

using Stamps = std::vector<std::string>;

constexpr std::string_view composed_class = "Zo\u00E9\nBob\nL\u00E9a\nBob";
constexpr std::string_view decomposed_class = "Zoe\u0301\nBob\nLe\u0301a\nBob";

/// What release 1.1 printed for those two lists.
Stamps composed_stamps() {
    return {"482913-PPHV", "482913-FWLW", "482913-WNGP", "482913-WTVB"};
}
Stamps decomposed_stamps() {
    return {"482913-HFRH", "482913-FWLW", "482913-NHSS", "482913-WTVB"};
}

Json printed(std::string_view names, const Json& more = Json::object()) {
    Json request = Json::parse(R"({"op": "print", "game": "binero", "rows": 6, "columns": 6,
                                   "level": "easy", "count": 1, "seed": "482913"})");
    request["names"]["text"] = names;
    request.update(more);
    return Json::parse(answer(game_operations(), request.dump()));
}

Stamps stamps_in(const Json& reply) {
    Stamps stamps;
    for (const Json& set : reply.value("sets", Json::array())) {
        stamps.push_back(set["stamp"]);
    }
    return stamps;
}

TEST(Printing, AListSavedAgainGivesTheSamePuzzles) {
    for (const std::string_view list :
         {composed_class, decomposed_class,
          std::string_view("\uFEFFNom;Note\r\n\"Zo\u00E9 \";3\r\nBob;4\r\nLe\u0301a;5\r\nBob;6")}) {
        EXPECT_EQ(stamps_in(printed(list)), composed_stamps()) << list;
    }
    const Stamps namesakes = stamps_in(printed("Zo\u00E9\nZoe\u0301"));
    EXPECT_NE(namesakes.at(0), namesakes.at(1));
}

TEST(Printing, SheetsOfDecomposedNamesFromRelease11KeepTheirKey) {
    const Stamps stamps = decomposed_stamps();
    EXPECT_EQ(stamps_in(printed(decomposed_class, {{"names_as_written", true}})), stamps);
    for (const std::string_view list : {composed_class, decomposed_class}) {
        EXPECT_EQ(stamps_in(printed(list, {{"stamp", stamps[2]}, {"seed", nullptr}})), stamps);
    }
}

TEST(Printing, AStampSaysWhichNamesakeIsLeft) {
    const Stamps stamps = composed_stamps();
    for (const std::string& bob : {stamps[1], stamps[3]}) {
        EXPECT_EQ(stamps_in(printed("Zo\u00E9\nBob", {{"stamp", bob}})), Stamps({stamps[0], bob}));
        EXPECT_EQ(stamps_in(printed(composed_class, {{"stamp", bob}})), stamps);
    }
}

TEST(Printing, AStampRefusesAnyOtherSet) {
    const std::string zoe = composed_stamps()[0];
    for (const Json& other : {Json{{"level", "medium"}}, Json{{"count", 2}}, Json{{"seed", "1"}},
                              Json{{"names", {{"text", "Bob"}}}}}) {
        Json more = other;
        more["stamp"] = zoe;
        EXPECT_EQ(printed(composed_class, more)["failure"]["key"], "print.stamp.unknown") << other;
    }
    EXPECT_TRUE(printed(composed_class, {{"stamp", "482913"}}).contains("failure"));
}

TEST(Printing, TheSetsOfAJobGiveItsVeryDocumentsAgain) {
    for (const char* game : {"binero", "maze", "cheese"}) {
        const Json first = printed(composed_class, {{"game", game}, {"count", 2}});
        Json request{{"op", "print"}, {"seed", "482913"}};
        request["sets"] = first.at("sets");
        request["per_page"] = first.at("per_page");
        const Json again = Json::parse(answer(game_operations(), request.dump()));
        EXPECT_TRUE(again.at("sheets") == first.at("sheets")) << game;
        EXPECT_TRUE(again.at("answers") == first.at("answers")) << game;
    }
}

}  // namespace
}  // namespace marelle::protocol
