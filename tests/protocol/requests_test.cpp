#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "protocol/answer.hpp"

namespace marelle::protocol {
namespace {

Json reply_to(std::string_view request, const Json& more = Json::object()) {
    Json json = Json::parse(request);
    json.update(more);
    return Json::parse(answer(game_operations(), json.dump()));
}

TEST(Requests, AMalformedOneGetsAFailureThatNamesTheField) {
    for (const std::string_view request : {"", "[]", "{", R"({"op": 3})", R"({"op": "fly"})"}) {
        EXPECT_EQ(Json::parse(answer(game_operations(), request))["failure"]["key"],
                  "request.field")
            << request;
    }
    EXPECT_EQ(reply_to(R"({"op": "new", "game": "maze", "rows": "four"})")["failure"]["text"],
              "This request cannot be answered: “rows” is missing or has a wrong value.");
    EXPECT_TRUE(
        Json::parse(answer(game_operations(), std::string(1 << 20, '['))).contains("failure"));
}

TEST(Requests, OnlyExistingSizesAndLevelsAreOffered) {
    const Json offers = reply_to(R"({"op": "catalogue"})")["offers"];
    const Json& smallest = offers["binero"].front();
    EXPECT_EQ(smallest["side"], 4);
    EXPECT_EQ(smallest["levels"]["4"], Json::array({"easy", "hard"}));
    EXPECT_FALSE(smallest["levels"].contains("8"));
    EXPECT_EQ(smallest["library"], Json::parse(R"({"easy": 30, "hard": 30})"));
    EXPECT_EQ(offers["binero"].back()["levels"]["30"],
              Json::array({"easy", "medium", "hard", "expert"}));
    EXPECT_EQ(offers["maze"].size(), 29U);
    EXPECT_EQ(offers["cheese"].front()["side"], 5);
}

TEST(Requests, AGameTravelsAsItsSave) {
    const Json first = reply_to(R"({"op": "starter", "number": 1})");
    const Json second =
        reply_to(R"({"op": "act", "lang": "fr", "line": "A1=0 A2=0", "elapsed_ms": 1500})",
                 {{"save", first["save"]}});
    EXPECT_EQ(second["view"]["rows"][0], "0...");
    EXPECT_EQ(second["elapsed_ms"], 1500);
    EXPECT_EQ(second["can_undo"], true);
    EXPECT_TRUE(second.contains("error"));
    EXPECT_EQ(second["view"]["name"], "Grille de départ 1");
    EXPECT_EQ(reply_to(R"({"op": "open", "lang": "fr"})", {{"text", second["save"]}})["view"],
              second["view"]);
}

TEST(Requests, ASecondTryIsHelpUnlessTheGameIsOver) {
    const Json fresh = reply_to(R"({"op": "open", "game": "cheese", "text": "0 1"})");
    const std::string_view again = R"({"op": "act", "second_try": true})";
    EXPECT_EQ(reply_to(again, {{"save", fresh["save"]}})["help"]["any"], true);
    const Json over = reply_to(R"({"op": "act", "line": "d"})", {{"save", fresh["save"]}});
    EXPECT_EQ(reply_to(again, {{"save", over["save"]}})["help"]["any"], false);
}

TEST(Requests, ATrialComesWithItsChain) {
    const Json game = reply_to(R"({"op": "new", "game": "binero", "rows": 10, "columns": 10,
                                   "level": "expert", "number": 1, "seed": "1"})");
    const Json steps = reply_to(R"({"op": "binero.solve"})", {{"code", game["code"]}})["steps"];
    EXPECT_TRUE(steps.at(0)["chain"].empty());
    const Json& trial = steps.at(47);
    const Json& chain = trial["chain"];
    EXPECT_EQ(
        chain.at(0),
        Json::parse(R"({"cells": [[7, 5]], "value": 1, "text": "Suppose E7 is 1.", "signs": []})"));
    EXPECT_EQ(chain.at(1)["cells"], Json::parse("[[7, 3], [7, 6]]"));
    EXPECT_EQ(chain.at(1)["value"], 0);
    EXPECT_TRUE(chain.back()["value"].is_null());
    std::string sentences;
    for (const Json& link : chain) {
        sentences += (sentences.empty() ? "" : " ") + link["text"].get<std::string>();
    }
    EXPECT_EQ(trial["text"], sentences);
}

TEST(Requests, ABineroWithoutExactlyOneSolutionOpensWithAWarning) {
    const auto opened = [](const Json& text) {
        return reply_to(R"({"op": "open", "game": "binero"})", {{"text", text}});
    };
    EXPECT_TRUE(opened("1.\n..")["warnings"].empty());
    for (const std::string_view grid : {"..\n..", "1.\n.0"}) {
        EXPECT_EQ(opened(grid)["warnings"].size(), 1U) << grid;
        EXPECT_EQ(opened(opened(grid)["code"])["warnings"].size(), 1U) << grid;
    }
}

TEST(Requests, AFileGoesThroughTheReaders) {
    // "a = [[0, 1]]\nb = [[0], [1]]\n"
    const Json reply = reply_to(
        R"({"op": "open", "game": "cheese", "pick": 2, "base64": "YSA9IFtbMCwgMV1dCmIgPSBbWzBdLCBbMV1dCg=="})");
    EXPECT_EQ(reply["puzzles"], Json::array({"a", "b"}));
    EXPECT_EQ(reply["view"]["grid"], Json::parse("[[0], [1]]"));
    const Json failure = reply_to(R"({"op": "cheese.read", "text": "0 1\n1 2.5"})")["failure"];
    EXPECT_EQ(failure["key"], "cell.in_line");
    EXPECT_NE(failure.dump().find("cell 2"), std::string::npos);
    EXPECT_NE(failure.dump().find("whole"), std::string::npos);
    EXPECT_EQ(failure["line"], 2);
    EXPECT_EQ(failure["column"], 3);
}

TEST(Requests, AListOfCodesIsAFileAndATitleIsNoCode) {
    const std::string first = reply_to(R"({"op": "starter", "number": 1})")["code"];
    const std::string second = reply_to(R"({"op": "starter", "number": 2})")["code"];
    const Json listed = reply_to(R"({"op": "open", "pick": 2})", {{"text", first + "\n" + second}});
    EXPECT_EQ(listed["code"], second);
    EXPECT_EQ(listed["puzzles"].size(), 2U);
    const Json titled =
        reply_to(R"({"op": "open", "game": "binero", "text": "B1-facile\n0.\n.."})");
    EXPECT_EQ(titled["view"]["rows"], Json::array({"0.", ".."}));
}

TEST(Requests, TheEditorSaysWhatCannotBeReached) {
    Json reply = reply_to(R"({"op": "maze.edit", "rows": 2, "columns": 2})");
    for (const std::string_view side : {"left", "up"}) {
        EXPECT_EQ(reply["playable"], true);
        const Json toggle{{"cell", {1, 1}}, {"side", side}};
        reply = reply_to(R"({"op": "maze.edit"})", {{"draft", reply["draft"]}, {"toggle", toggle}});
    }
    EXPECT_EQ(reply["unreachable"], Json::parse("[[1, 1]]"));
    EXPECT_EQ(reply["playable"], false);
}

TEST(Requests, ASmallSizeRunsOutOfDifferentSheets) {
    const std::string_view request =
        R"({"op": "print", "game": "cheese", "rows": 2, "columns": 4, "level": "easy", "names": {"text": "Zoé\nLéo"}})";
    EXPECT_EQ(reply_to(request, {{"count", 1}, {"columns", 8}})["pages"], 2);
    EXPECT_EQ(reply_to(request, {{"count", 4}})["failure"]["key"], "print.too_few");
}

TEST(Requests, TheFloodReplayedIsTheRunThatGavePar) {
    for (const std::string_view mode : {"exit", "stars"}) {
        for (int number = 1; number <= 20; ++number) {
            const Json game = reply_to(
                R"({"op": "new", "game": "maze", "rows": 6, "columns": 6, "level": "medium"})",
                {{"number", number}, {"mode", mode}});
            const Json run = reply_to(R"({"op": "maze.explore", "explorer": "flood"})",
                                      {{"code", game["code"]}});
            std::string line;
            for (const Json& step : run["steps"]) {
                line += step["direction"].get<std::string>() + " ";
            }
            const Json end = reply_to(R"({"op": "act"})", {{"save", game["save"]}, {"line", line}});
            EXPECT_EQ(end["view"]["review"]["par"], run["hits"]) << mode << number;
        }
    }
}

TEST(Requests, AnExportSaysWhatItsFormatLoses) {
    Json draft = reply_to(R"({"op": "maze.edit", "rows": 3, "columns": 3})")["draft"];
    draft["start"] = {1, 1};
    const auto lost = [&draft](std::string_view format) {
        const Json toggle{{"cell", {0, 0}}, {"side", "right"}};
        return reply_to(R"({"op": "maze.edit"})",
                        {{"draft", draft}, {"toggle", toggle}, {"format", format}})["lost"];
    };
    EXPECT_TRUE(lost("lists").is_null());
    EXPECT_EQ(lost("posts"), Message("editor.lost.mode").text());
    draft["mode"] = "stars";
    EXPECT_TRUE(lost("posts").is_null());
    EXPECT_EQ(lost("num"), Message("editor.lost.ends").text());
    EXPECT_EQ(lost("blocks"), Message("editor.lost.size").text());
}

TEST(Requests, NoPuzzleOfAFileIsDroppedInSilence) {
    std::string text = "a = [[0, 1.5, 2]]\n";
    for (int rank = 2; rank <= 150; ++rank) {
        text += "b = [[0, " + std::to_string(rank) + ", 1]]\n";
    }
    const std::string_view request = R"({"op": "open", "game": "cheese"})";
    const Json first = reply_to(request, {{"text", text}});
    EXPECT_EQ(first["picked"], 2);
    EXPECT_EQ(first["count"], 150);
    EXPECT_NE(first["warnings"].dump().find("line 1, column 10: Puzzle 1 cannot"),
              std::string::npos);
    EXPECT_EQ(reply_to(request, {{"text", text}, {"pick", 150}})["view"]["grid"][0][1], 150);
    EXPECT_EQ(reply_to(request, {{"text", text}, {"pick", 1}})["failure"]["line"], 1);
    EXPECT_EQ(
        reply_to(R"({"op": "cheese.read", "text": "0 1 1\n1 0 1\n\n0 1 1\n"})")["warnings"].back(),
        Message("open.more_tables").text());
}

TEST(Requests, LongWorkCanBeStopped) {
    const std::string reply =
        answer(game_operations(),
               R"({"op": "new", "game": "cheese", "rows": 30, "columns": 30, "level": "hard"})",
               [](double) { return false; });
    EXPECT_EQ(Json::parse(reply)["failure"]["key"], "error.stopped");
}

}  // namespace
}  // namespace marelle::protocol
