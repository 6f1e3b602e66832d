// The workshop's operations, with the sandbox in the place of the page's Python.

#include "base/base64.hpp"
#include "marking/asking.hpp"
#include "marking/pupils.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;

Json dropped(const std::string& source) {
    return {{"name", "mine.zip"},
            {"entries", {{{"path", "exercise.py"}, {"base64", to_base64(source)}}}}};
}

TEST(TheWorkshop, ListsTheCourseAndOpensAnExercise) {
    EXPECT_EQ(ask("course")["exercises"].size(), built_in_names().size());
    const Json maze = ask("exercise", {{"exercise", "maze"}, {"lang", "fr"}});
    EXPECT_EQ(maze["file"], "labyrinthe.py");
    EXPECT_EQ(maze["files"][1]["text"], maze["starter"]);
    EXPECT_THAT(maze["functions"][0]["hints"][1].get<std::string>(), HasSubstr("une file"));
}

TEST(TheWorkshop, GivesTheReportOfTheCommandLine) {
    const std::string source = pupil_named("maze", "eager").source;
    const Json work = ask("begin_sources", {{"exercise", "maze"},
                                            {"sources", {{{"path", "a.py"}, {"text", source}}}}});
    EXPECT_EQ(finish(work), Json::object());
    Json report = ask("report", work);
    EXPECT_EQ(report["shown"]["functions"][0]["name"], "plus_court_chemin");
    report.erase("shown");
    EXPECT_EQ(report.dump(),
              json_of(suite_of("maze"), mark_files(suite_of("maze"), {{"a.py", source}})));
    ask("forget", work);
    EXPECT_TRUE(ask("report", work).contains("failure"));
}

TEST(TheWorkshop, LoadsAndChecksATeachersExercise) {
    const std::string source = part("corr", "def f(): return 1") + part("tests", "assert f() == 1");
    const Json exercise = ask("load", dropped(source));
    EXPECT_EQ(exercise["name"], "mine");
    const Json check = ask("begin_check", {{"exercise", exercise["exercise"]}});
    finish(check);
    EXPECT_EQ(ask("check_report", check)["ok"], true);
    EXPECT_EQ(ask("load", dropped(source + part("tests", "")))["failure"]["line"], 5);
    const Json faulty = ask("load", dropped(source + part("env", "import js")));
    EXPECT_EQ(finish(ask("begin_prepare", {{"exercise", faulty["exercise"]}}))["failure"]["line"],
              6);
}

TEST(TheWorkshop, OnlyWantsThePreparedSuiteOfABuiltInExercise) {
    const auto wanted = [](const Json& exercise) {
        return ask("wanted_suite", ask("begin_prepare", {{"exercise", exercise}}));
    };
    const Json row = wanted("cheese-row");
    EXPECT_EQ(row["name"], "cheese-row");
    EXPECT_NE(row["stamp"], wanted("cheese-score")["stamp"]);

    Json copy{{"name", "cheese-row"}};
    for (const Entry& entry : built_in_entries("cheese-row")) {
        copy["entries"].push_back({{"path", entry.path}, {"base64", to_base64(entry.bytes)}});
    }
    EXPECT_EQ(wanted(ask("load", copy)["exercise"]), Json::object());

    finish(ask("begin_prepare", {{"exercise", "cheese-row"}}));
    EXPECT_EQ(wanted("cheese-row"), Json::object());
}

TEST(TheWorkshop, RefusesAMalformedRequestToAnyOperation) {
    const Json wrong{{"exercise", 1}, {"number", "x"}, {"name", 2}, {"entries", {{{"fault", 3}}}}};
    for (const Operation& operation : protocol::workshop_operations()) {
        const std::string name(operation.name);
        const bool takes_no_field =
            is_among(name, "catalogue setup course term.view term.save term.clear");
        if (!takes_no_field) {
            EXPECT_TRUE(ask(name).contains("failure")) << name;
            EXPECT_TRUE(ask(name, wrong).contains("failure")) << name;
        }
    }
}

TEST(Workshop, AReplayedResultIsJudgedAsInAMarking) {
    const auto route = [](std::string_view got) {
        return ask("maze.route",
                   {{"call", R"([[["1011", "0111"]], [0, 0], [1, 0]])"}, {"got", got}});
    };
    const Json right =
        Json::parse(R"({"letters": "d", "best": [[0, 0], [1, 0]], "path": [[0, 0], [1, 0]]})");
    for (const char* got : {R"("D")", R"(["d"])", "[[0, 0], [1, 0]]"}) {
        EXPECT_EQ(route(got), right) << got;
    }
    EXPECT_THAT(route(R"("ds")")["fault"].dump(), HasSubstr("wall"));
    EXPECT_FALSE(route("[[0, 0], [0, 0]]").contains("path"));

    const auto path = [](std::string_view got) {
        return ask("cheese.path", {{"grid", "[[0, 1], [5, 2]]"}, {"got", got}});
    };
    EXPECT_EQ(path("[[1, 1], [2, 1], [2, 2]]")["eaten"], 7);
    EXPECT_THAT(path("[[1, 1], [1, 2], [2, 1]]")["fault"].dump(), HasSubstr("(2, 1)"));
    EXPECT_EQ(path("[[0, 1], [5, 7]]"), Json::object());
}

}  // namespace
}  // namespace marelle::marking
