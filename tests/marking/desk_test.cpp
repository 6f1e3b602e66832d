#include "marking/desk.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* doubles = "def f(x):\n    return x + x\n";
constexpr const char* squares = "def f(x):\n    return x * x\n";
constexpr const char* slips = "def f(x)\n    return x + x\n";
constexpr const char* anas = "Ana Roy_1_assignsubmission_file/f.py";
constexpr const char* bobs = "Bob Li_2_assignsubmission_file/f.py";

std::string notes_of(const Json& reply) {
    return reply.at("notes").dump();
}

TEST(TheDesk, ChangesOneRowWhenTheWholeZipComesAgainWithALateHandIn) {
    const Desk desk(Desk::doubling());
    Desk::Files files{{anas, slips}, {bobs, squares}, {"Zed.py", doubles}, {"scan.pdf", "1"}};
    desk.drop(files);
    desk.edit("Ana Roy", "mend", {{"key", "f.py"}, {"text", doubles}});
    desk.edit("Zed", "merge", {{"into", desk.line("Bob Li")["row"]}});
    desk.edit("Bob Li", "give", {{"serial", desk.call("class.view")["strays"][0]["serial"]}});
    desk.mark();
    const Json before = desk.rows();
    EXPECT_EQ(before[0]["status"], "passed");
    EXPECT_EQ(desk.drop(files, "export (1).zip")["has_news"], false);
    files.emplace_back("Eve Sol_3_assignsubmission_file/f.py", squares);
    EXPECT_EQ(desk.drop(files, "export (2).zip")["notes"],
              Json({"Added: Eve Sol.", "3 hand-ins have not changed."}));
    Json after = desk.rows();
    after.erase(2);
    EXPECT_EQ(after, before);
    EXPECT_EQ(desk.call("class.view")["strays"], Json::array());
}

TEST(TheDesk, KeepsTheVersionBeforeAndSaysWhatMoved) {
    const Desk desk(Desk::doubling());
    desk.drop({{anas, slips}, {bobs, squares}});
    desk.edit("Ana Roy", "mend", {{"key", "f.py"}, {"text", doubles}});
    desk.edit("Ana Roy", "figure", {{"key", ""}, {"text", "17"}});
    desk.mark();
    desk.drop({{anas, squares}, {bobs, squares}});
    desk.reopen();
    desk.mark();
    EXPECT_THAT(notes_of(desk.line("Ana Roy")),
                testing::AllOf(HasSubstr("before: f.py"), HasSubstr("was worth 20"),
                               HasSubstr("Your change stayed"), HasSubstr("for other files")));
    EXPECT_EQ(desk.pupil("Ana Roy")["earlier"][0]["moved"][0]["lines"],
              Json::parse(R"([{"added": false, "number": 2, "text": "    return x + x"},
                              {"added": true, "number": 2, "text": "    return x * x"}])"));
    EXPECT_THAT(notes_of(desk.drop({{anas, slips}, {bobs, squares}})),
                HasSubstr("Received before"));
    desk.edit("Ana Roy", "restore", {{"rank", 0}});
    EXPECT_EQ(desk.pupil("Ana Roy")["files"][0]["text"], doubles);
    EXPECT_EQ(desk.pupil("Ana Roy")["outdated"], Json::array());
}

TEST(TheDesk, LetsNoDamagedOrEmptyFileReplaceCode) {
    const Desk desk(Desk::doubling());
    desk.drop({{"Ana.zip/f.py", doubles}, {"Bob.py", doubles}, {"Eve.zip", ""}});
    const Json reply = desk.drop({{"Ana.zip", ""}, {"Bob.py", ""}, {"Eve.zip/f.py", doubles}});
    EXPECT_EQ(reply["notes"],
              Json({"New version: Eve.", "Damaged, so it replaced nothing: Ana and Bob."}));
    for (const char* name : {"Ana", "Bob", "Eve"}) {
        ASSERT_EQ(desk.pupil(name)["files"].size(), 1) << name;
        EXPECT_EQ(desk.pupil(name)["files"][0]["text"], doubles) << name;
    }
}

TEST(TheDesk, KnowsAFileByItsSenderAndItsContent) {
    const Desk desk(Desk::doubling());
    desk.drop({{"Ana Roy.py", doubles}}, "");
    desk.drop({{"Ana Roy (1).py", doubles}}, "");
    desk.drop({{anas, doubles}, {bobs, doubles}});
    EXPECT_EQ(desk.rows().size(), 2);
    EXPECT_EQ(desk.pupil("Ana Roy")["earlier"].size(), 0);
    desk.edit("Bob Li", "figure", {{"key", "function f"}, {"text", "1"}});
    for (const char* checksum : {"first", "first", "second"}) {
        desk.drop({{bobs, doubles}, {"Bob Li_2_assignsubmission_file/cr.pdf", checksum}});
    }
    EXPECT_EQ(desk.pupil("Bob Li")["earlier"].size(), 2);
    EXPECT_EQ(desk.pupil("Bob Li")["outdated"], Json::array());
    desk.edit("Bob Li", "remove");
    EXPECT_THAT(notes_of(desk.drop({{anas, doubles}, {bobs, doubles}})),
                HasSubstr("Removed earlier"));
    desk.drop({{bobs, doubles}});
    EXPECT_EQ(desk.rows().size(), 2);
}

/// The code that counts for a pupil, after a dot for each earlier version.
std::string versions_of(const Desk& desk, const std::string& name) {
    const Json pupil = desk.pupil(name);
    return std::string(pupil["earlier"].size(), '.') + pupil["files"][0]["text"].get<std::string>();
}

TEST(TheDesk, KeepsTheNamesakesOfTwoClassesApart) {
    for (const std::string others : {doubles, squares}) {
        const Desk desk(Desk::doubling());
        desk.drop({{"Léo Roy.py", doubles}, {"Ana.py", doubles}}, "TG1.zip");
        desk.drop({{"Léo Roy.py", others}, {"Bob.py", doubles}}, "TG2.zip");
        desk.reopen();
        EXPECT_EQ(desk.drop({{"Léo Roy.py", others}, {"Bob.py", doubles}}, "mardi")["has_news"],
                  false);
        desk.drop({{"Léo Roy.py", slips}, {"Bob.py", doubles}}, "TG2 (1).zip");
        EXPECT_EQ(desk.rows().size(), 4);
        EXPECT_EQ(versions_of(desk, "Léo Roy"), doubles);
        EXPECT_EQ(versions_of(desk, "Léo Roy (TG2.zip)"), std::string(".") + slips);
    }
}

TEST(TheDesk, TakesNoLooseFileForAVersionIfTheListHasItsNameTwice) {
    const Desk desk(Desk::doubling());
    desk.drop({{"Léo Roy.py", doubles}}, "");
    desk.call("class.table", {{"text", "ROY Léo\nROY Léo\n"}});
    for (const char* code : {squares, doubles, squares, slips}) {
        desk.drop({{"Léo Roy.py", code}}, "");
    }
    EXPECT_EQ(desk.rows().size(), 3);
    EXPECT_EQ(versions_of(desk, "ROY Léo"), doubles);
    EXPECT_EQ(versions_of(desk, "ROY Léo (2)"), squares);
    EXPECT_EQ(versions_of(desk, "Léo Roy (3)"), slips);
}

TEST(TheDesk, TakesALateFolderForVersionsOfItsPupils) {
    const Desk desk(Desk::doubling());
    desk.drop({{"Ana Roy.py", slips}, {"Bob Li.py", slips}}, "TG1");
    desk.drop({{"Ana Roy.py", doubles}}, "retards");
    desk.call("class.table", {{"text", "ROY Ana\nLI Bob\nSOL Eve\n"}});
    desk.drop({{"Bob Li.py", doubles}, {"Eve Sol.py", doubles}}, "lundi");
    EXPECT_EQ(desk.rows().size(), 3);
    for (const char* name : {"ROY Ana", "LI Bob"}) {
        EXPECT_EQ(versions_of(desk, name), std::string(".") + doubles) << name;
    }
}

TEST(TheDesk, FollowsFilesThatTheTeacherSharedOut) {
    const Desk desk(Desk::doubling());
    desk.drop({{"Dupont/ana.py", slips}, {"Dupont/bob.py", slips}, {"eve.py", slips}});
    desk.edit("Dupont", "mend", {{"key", "ana.py"}, {"text", doubles}});
    desk.edit("Dupont", "spread");
    desk.edit("eve", "split", {{"text", "gus"}, {"paths", Json::array()}});
    desk.drop({{"Dupont/ana.py", slips}, {"Dupont/bob.py", squares}, {"eve.py", squares}});
    EXPECT_EQ(desk.rows().size(), 4);
    EXPECT_EQ(desk.pupil("ana")["files"][0]["text"], doubles);
    for (const char* name : {"bob", "eve", "gus"}) {
        EXPECT_EQ(desk.pupil(name)["files"][0]["text"], squares) << name;
    }
}

TEST(TheDesk, SaysThatAnAbsentPupilsZeroCameBeforeTheHandIn) {
    const Desk desk(Desk::doubling());
    desk.drop({{anas, doubles}});
    desk.call("class.table", {{"text", "ROY Ana\nLI Bob\n"}});
    desk.edit("LI Bob", "figure", {{"key", ""}, {"text", "0"}});
    desk.drop({{anas, doubles}, {bobs, doubles}});
    EXPECT_EQ(desk.pupil("LI Bob")["outdated"], Json({""}));
    desk.edit("LI Bob", "confirm");
    EXPECT_EQ(desk.pupil("LI Bob")["outdated"], Json::array());
}

TEST(TheDesk, MarksTheSameClassAgainWithACorrectedExercise) {
    Desk desk(Desk::doubling("assert f(0) == 0"));
    desk.drop({{anas, doubles}, {bobs, squares}});
    desk.edit("Bob Li", "comment", {{"text", "Bien"}});
    desk.edit("Ana Roy", "figure", {{"key", "docstrings"}, {"text", "1"}});
    desk.mark();
    EXPECT_EQ(desk.line("Bob Li")["points"], "20");
    desk.correct(Desk::doubling());
    desk.mark();
    EXPECT_EQ(desk.line("Ana Roy")["points"], "20");
    EXPECT_EQ(desk.line("Bob Li")["points"], "0");
    EXPECT_THAT(notes_of(desk.line("Bob Li")), HasSubstr("The mark was 20."));
    EXPECT_EQ(desk.pupil("Bob Li")["comment"], "Bien");
}

TEST(TheDesk, NeverMarksWithAPupilsCopy) {
    const Desk teachers(Desk::doubling());
    teachers.drop({{anas, squares}});
    const Desk pupils(teachers.call("exercise")["pupils_copy"][0]["text"].get<std::string>());
    const auto refusal = [&pupils](const std::string& operation, const Json& request) {
        return pupils.attempt(operation, request)["failure"]["key"];
    };
    EXPECT_EQ(refusal("class.add", Desk::found("1A", {{anas, squares}})), "class.pupils_copy");
    EXPECT_EQ(refusal("class.carry", {{"from", Desk::load(Desk::doubling())}}),
              "class.pupils_copy");
    // Release 1.1 could save a class with one.
    pupils.call("class.open", {{"text", teachers.call("class.save")["text"]}});
    EXPECT_EQ(refusal("class.begin", {{"row", pupils.rows()[0]["row"]}}), "class.pupils_copy");
}

TEST(TheDesk, GivesTheArenaTheVersionThatWasMarked) {
    const Desk desk(Desk::doubling());
    desk.drop({{"ana/f final.py", squares}, {"ana/f old.py", doubles}, {"bob.py", squares}});
    const auto played = [&desk] {
        return desk.call("class.programs")["programs"][0]["sources"][0];
    };
    EXPECT_EQ(played()["path"], "f final.py");
    desk.mark();
    EXPECT_EQ(played()["text"], doubles);
}

TEST(TheDesk, ProjectsNothingThatAPupilWrote) {
    const Desk desk(Desk::doubling());
    desk.drop({{"a.py", "def f(x): return open('C:/Users/zoe.durand/a.txt')\n"},
               {"b.py", "def f(x): return 'zoe.durand'\n"},
               {"c.py", "class Durand(Exception): pass\ndef f(x): raise Durand()\n"},
               {"d.py", "def f(x): import durand\n"},
               {"e.py", "def f(x): return durand\n"}});
    desk.mark();
    const std::string shown = desk.call("class.overview").dump();
    EXPECT_THAT(shown, HasSubstr("The call raises NameError."));
    EXPECT_THAT(shown, HasSubstr("f(2)"));
    EXPECT_THAT(shown, Not(HasSubstr("urand")));
}

}  // namespace
}  // namespace marelle::marking
