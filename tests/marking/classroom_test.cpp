#include "base/text.hpp"
#include "marking/classes.hpp"
#include "marking/classroom/mismatch.hpp"
#include "marking/classroom/overview.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/classroom/versions.hpp"
#include "marking/handing_back/worksheet.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* some_code = "def score_optimal(g): return 0\n";

Classroom class_of_files(const std::vector<std::string>& paths) {
    std::vector<Entry> entries;
    entries.reserve(paths.size());
    for (const std::string& path : paths) {
        entries.push_back({path, some_code});
    }
    return class_of("cheese", entries);
}

TEST(ClassList, MatchesNamesWhateverTheirOrderCaseAndAccents) {
    Classroom room = class_of_files({"ROY_ana.py", "Noe\u0308l Bob.py", "faycleo_20_881_a.py",
                                     "Martin.py", "Martin Léo.py", "Léa Dupont.py",
                                     "Dan Lee & Gus Le Gall.py", "ida_jo.py", "Sam.py"});
    set_class_list(room, {"Ana Roy", "Bob Noël", "Cléo Fay", "Léo Martin", "Zoé Martin", "Léa Sol",
                          "Dan Lee", "Gus Le Gall", "Ida Un", "Jo Deux", "Sam A", "Sam B"});
    EXPECT_THAT(table_of(room),
                ElementsAre("Ana Roy: ROY_ana.py", "Bob Noël: Noe\u0308l Bob.py", "Cléo Fay: a.py",
                            "Léo Martin: Martin Léo.py", "Zoé Martin: Martin.py",
                            "Léa Sol:", "Dan Lee: Dan Lee & Gus Le Gall.py",
                            "Gus Le Gall: Dan Lee & Gus Le Gall.py", "Ida Un: ida_jo.py",
                            "Jo Deux: ida_jo.py", "Sam A:", "Sam B:", "Léa Dupont: Léa Dupont.py",
                            "Sam: Sam.py"));
    EXPECT_EQ(row_named(room, "Zoé Martin").notes.at(0).text(), "Handed in as “Martin”.");
    EXPECT_EQ(row_named(room, "Ida Un").edition, row_named(room, "Jo Deux").edition);
}

TEST(ClassList, APlatformsPupilIsNotAnotherWithTheSameFirstName) {
    const std::string report =
        "Archive créée le 01/02/2027\r\n\r\n1/1 : MAIN Zoé (1G1) : rendu\r\n";
    Classroom room = class_of_files({"Léo Nouveau_2_assignsubmission_file/a.py"});
    drop(room, {{"rapport.txt", report}, {"main_zoe.py", some_code}});
    set_class_list(room, {"ZOLA Léo", "SAND Zoé"});
    EXPECT_THAT(table_of(room), ElementsAre("ZOLA Léo:", "SAND Zoé:", "Léo Nouveau: a.py",
                                            "MAIN Zoé: main_zoe.py"));
}

TEST(ClassList, AnUnlistedPupilIsNotAnotherWithTheSameFirstName) {
    for (const std::string name : {"Léo Nouveau", "nouveau_leo", "MAIN Léo", "Léo B", "Léo Le"}) {
        Classroom room = class_of_files({name + ".py", "Ana Roy.py"});
        set_class_list(room, {"Léo Zola", "Ana Roy"});
        EXPECT_THAT(table_of(room),
                    ElementsAre("Léo Zola:", "Ana Roy: Ana Roy.py", name + ": " + name + ".py"));
    }
    for (const std::string name : {"Léo", "projet de Léo", "leo_final_v2", "Léo Z", "1A_leo"}) {
        Classroom room = class_of_files({name + ".py", "Ana Roy.py"});
        set_class_list(room, {"Léo Zola", "Ana Roy"});
        EXPECT_EQ(table_of(room).at(0), "Léo Zola: " + name + ".py");
    }
}

TEST(ClassList, OnePersonsNameIsNoPair) {
    Classroom room = class_of_files({"Léo Martin.py", "Ana Eve Roy_1_assignsubmission_file/a.py",
                                     "Gus & Ida_2_assignsubmission_file/b.py", "Tom Eve Paz.py"});
    set_class_list(
        room, {"Léo Zola", "Zoé Martin", "Ana Roy", "Eve Sol", "Gus Fay", "Ida Vey", "Tom Paz"});
    EXPECT_THAT(
        table_of(room),
        ElementsAre("Léo Zola:", "Zoé Martin:", "Ana Roy: a.py", "Eve Sol:", "Gus Fay: b.py",
                    "Ida Vey: b.py", "Tom Paz: Tom Eve Paz.py", "Léo Martin: Léo Martin.py"));
}

TEST(ClassList, AnUnlistedPupilIsNoVersionOfAListedOne) {
    Classroom room = class_of_files({"Léo.py", "Léo Nouveau.py", "ana_main.py", "ana_nouveau.py"});
    set_class_list(room, {"Léo Zola", "Ana Main", "Ana Roy"});
    drop(room, {{"Léo Rendu.py", std::string(some_code) + "# 2\n"}});
    EXPECT_THAT(table_of(room),
                ElementsAre("Léo Zola: Léo.py", "Ana Main: ana_main.py",
                            "Ana Roy:", "ana_nouveau: ana_nouveau.py",
                            "Léo Nouveau: Léo Nouveau.py", "Léo Rendu: Léo Rendu.py"));
}

TEST(ClassList, TheTeachersOwnFoldersNameNoPupil) {
    Classroom room = make_classroom(suite_of("cheese")->exercise);
    Sharing sharing =
        find_hand_ins(*room.exercise, "1A", {{"ana.py", some_code}, {"zed.py", some_code}});
    settle(sharing, "/home/max/1A");
    add_works(room, std::move(sharing));
    set_class_list(room, {"Ana", "Max"});
    EXPECT_THAT(table_of(room), ElementsAre("Ana: ana.py", "Max:", "zed: zed.py"));
}

TEST(ClassList, TwoNamesakesInOneFolderHaveALineEach) {
    Classroom room = class_of_files({"Léo Roy.py", "Léo Roy (1).py", "Ana Li.py", "Ana Li (1).py"});
    set_class_list(room, {"ROY Léo", "ROY Léo", "LI Ana"});
    EXPECT_THAT(table_of(room), ElementsAre("ROY Léo: Léo Roy.py", "ROY Léo (1): Léo Roy (1).py",
                                            "LI Ana: Ana Li.py Ana Li (1).py"));
}

TEST(ClassList, APairIsNamedWithAWordBetweenThem) {
    Classroom room = class_of_files({"Ana Roy/Ana et Bob.py", "Eve et Gus.py"});
    set_class_list(room, {"Ana Roy", "Bob Li", "Eve Sol", "Gus Fay"});
    EXPECT_THAT(table_of(room), ElementsAre("Ana Roy: Ana et Bob.py", "Bob Li: Ana et Bob.py",
                                            "Eve Sol: Eve et Gus.py", "Gus Fay: Eve et Gus.py"));
}

TEST(ClassList, AnAbsentPupilKeepsTheirCommentWhenTheListIsWrittenOtherwise) {
    Classroom room = class_of_files({"Ana Roy.py"});
    set_class_list(room, {"FAY Gus", "ROY Ana"});
    row_named(room, "FAY Gus").judgement.comment = "Ill";
    set_class_list(room, {"Gus Fay", "Ana Roy"});
    EXPECT_THAT(table_of(room), ElementsAre("Gus Fay:", "Ana Roy: Ana Roy.py"));
    EXPECT_EQ(room.rows[0].judgement.comment, "Ill");
}

TEST(ClassList, KeepsMoodlesNamesakesApart) {
    Classroom room = class_of_files(
        {"Bob Roy_2_assignsubmission_file/a.py", "Bob Roy_3_assignsubmission_file/b.py"});
    set_class_list(room, {"ROY Bob", "ROY Bob"});
    EXPECT_THAT(table_of(room), ElementsAre("ROY Bob (2): a.py", "ROY Bob (3): b.py"));
}

TEST(Rows, ASecondHandInReplacesTheFirstButNotItsReport) {
    Classroom room = class_of_files({"ROY Ana/a.py", "ROY Ana/cr.pdf", "bob.py"});
    row_named(room, "ROY Ana").judgement.comment = "Bien";
    drop(room, {{"ana_roy.py", std::string(some_code) + "# 2\n"},
                {"rapport Bob.pdf"},
                {"eve.py", some_code}});
    EXPECT_THAT(table_of(room), ElementsAre("bob: bob.py rapport Bob.pdf", "eve: eve.py",
                                            "ROY Ana: cr.pdf ana_roy.py"));
    EXPECT_EQ(row_named(room, "ROY Ana").judgement.comment, "Bien");
}

TEST(Rows, TheTeacherHasTheLastWord) {
    Classroom room =
        class_of_files({"x.py", "yves.py", "Dupont/ana.py", "Dupont/bob.py", "scan.pdf"});
    set_class_list(room, {"Ana Roy", "Bob Li", "Eve Sol", "Gus Fay"});
    spread_row(room, row_named(room, "Dupont"));
    ASSERT_TRUE(rename_row(room, row_named(room, "x"), "sol eve"));
    merge_rows(room, row_named(room, "yves"), row_named(room, "Eve Sol"));
    give_stray(room, row_named(room, "Bob Li"), room.strays.at(0).serial);
    EXPECT_THAT(table_of(room), ElementsAre("Ana Roy: ana.py", "Bob Li: bob.py scan.pdf",
                                            "Eve Sol: x.py yves.py", "Gus Fay:"));
    ASSERT_TRUE(
        split_row(room, row_named(room, "Eve Sol"), "Yves", std::array<std::string, 1>{"yves.py"}));
    ASSERT_TRUE(split_row(room, row_named(room, "Bob Li"), "Gus Fay", {}));
    remove_row(room, row_named(room, "Ana Roy"));
    EXPECT_THAT(table_of(room), ElementsAre("Ana Roy:", "Bob Li: bob.py scan.pdf", "Eve Sol: x.py",
                                            "Gus Fay: bob.py scan.pdf", "Yves: yves.py"));
    EXPECT_FALSE(rename_row(room, room.rows[0], " "));
}

TEST(Rows, TheBestVersionIsMarkedUnlessTheTeacherChooses) {
    const std::string early = std::string(some_code) + "def chemin_optimal(g): return []\n";
    Classroom room = class_of(
        "cheese", {{"ana/fromage.py", early}, {"ana/fromage (1).py", sample("cheese", "right")}});
    mark_all(room);
    EXPECT_EQ(room.rows[0].report->path, "fromage (1).py");
    EXPECT_EQ(room.rows[0].report->status, Status::passed);
    choose_file(room, room.rows[0], "fromage.py");
    mark_all(room);
    EXPECT_EQ(room.rows[0].report->status, Status::failed);
}

TEST(Rows, AClassOnTheWrongExerciseIsToldSo) {
    const Exercise exercise = exercise_named("maze");
    const auto mismatch_for = [&exercise](const std::string& code) {
        return mismatch_of(
            exercise, find_hand_ins(exercise, "1A", {{"ana.py", code}, {"bob.py", code}}).works);
    };
    EXPECT_EQ(mismatch_for(sample("binero", "right")).value().likelier, "binero");
    EXPECT_THAT(mismatch_for("def f(): pass").value().text.text(),
                HasSubstr("Is it the right exercise?"));
    EXPECT_FALSE(mismatch_for(sample("maze", "right")));
}

TEST(Scales, AreOutOfTwentyForEveryExercise) {
    for (const std::string& name : built_in_names()) {
        Points total = 0;
        for (const Criterion& criterion : usual_scale(exercise_named(name)).criteria) {
            total += criterion.points;
        }
        EXPECT_EQ(total, 2000) << name;
    }
}

TEST(Scales, CountOnlyWhatTheStatementAsksFor) {
    const auto keys_of = [](const std::string& name) {
        std::vector<std::string> keys;
        for (const Criterion& criterion : usual_scale(exercise_named(name)).criteria) {
            keys.push_back(criterion.key);
        }
        return keys;
    };
    EXPECT_THAT(keys_of("maze-neighbours"), ElementsAre("function voisines", "function impasses"));
    EXPECT_THAT(keys_of("cheese-score"), ElementsAre("function score"));
    EXPECT_THAT(keys_of("cheese"), testing::IsSupersetOf({"tests", "docstrings"}));
}

TEST(Scales, ProposeAMarkThatTheTeacherCanOverride) {
    Classroom room = class_of_files({"ana.py"});
    room.scale.criteria = {{"function f", 600},
                           {"function g", 400},
                           {"function h", 200},
                           {"tests", 400},
                           {"report", 400}};
    Row& row = room.rows[0];
    row.report = Report{.functions = {{"f", Verdict::right},
                                      {"g", Verdict::wrong, 8, 6},
                                      {"h", Verdict::wrong, 8, 5}},
                        .own_tests = OwnTests{.count = 2, .bugs = 4, .missed = {Message()}}};
    // 6 + 2 + 0 + 3 out of 16.
    EXPECT_EQ(room.mark(row).points, 1375);
    EXPECT_TRUE(room.mark(row).is_provisional);
    ASSERT_TRUE(set_figure(room, row, "report", "3,5"));
    ASSERT_TRUE(set_figure(room, row, "function h", " .1"));
    EXPECT_EQ(room.mark(row).points, 1460);
    EXPECT_FALSE(room.mark(row).is_provisional);
    for (const char* typo : {"35", "-1", "1,234", "1e0", ",", "99999999999999999999"}) {
        EXPECT_FALSE(set_figure(room, row, "report", typo)) << typo;
    }
    ASSERT_TRUE(set_figure(room, row, "", "15"));
    ASSERT_TRUE(set_worth(room, "", "10"));
    EXPECT_EQ(room.mark(row).points, 750);
    ASSERT_TRUE(set_figure(room, row, "", ""));
    EXPECT_EQ(room.mark(row).points, 725);
}

TEST(SameCode, IgnoresCommentsAndLayoutOnly) {
    const std::string code =
        plain_code("def f(a, b):\n    if a:\n        return '# x'\n    return b\n");
    EXPECT_EQ(
        plain_code("# l'un\ndef f(a,\n  b) :  # deux\n\n\tif a:\n\t\treturn \\\n'# x'\n\treturn b"),
        code);
    EXPECT_NE(plain_code("def f(a, b):\n    if a:\n        return '# x'\n        return b\n"),
              code);
    EXPECT_NE(plain_code("def f(a, b):\n    if a:\n        return '# y'\n    return b\n"), code);
}

TEST(Overviews, CountFaultsAndNameTheSameCodeButNotStarters) {
    const std::string starter =
        main_source(exercise_named("binero"), Language::french, Edition::starter);
    const std::string faulty = sample("binero", "empty-run");
    Classroom room = class_of("binero", {{"ana.py", faulty},
                                         {"bob.py", "# Bob\n" + faulty},
                                         {"dan.py", sample("binero", "twin-rows")},
                                         {"eve.py", starter + "# Eve\n"},
                                         {"gus.py", starter + "# Gus\n"}});
    mark_all(room);
    const Overview overview = overview_of(room);
    ASSERT_EQ(overview.faults.size(), 2);
    EXPECT_EQ(overview.faults[0].pupils, 2);
    EXPECT_EQ(overview.faults[0].function.name, "verifie_consecutif");
    EXPECT_THAT(same_as(room, room.rows[0]), ElementsAre("bob"));
    EXPECT_EQ(same_code_groups(room).size(), 1);
    EXPECT_EQ(room.mark(row_named(room, "eve")).points, 0);
}

TEST(Overviews, TellOneErrorFromAnother) {
    const std::string head = "def score(grille, chemin): return ";
    Classroom room = class_of(
        "cheese-score",
        {{"ana.py", head + "somme"}, {"bob.py", head + "1 + somme"}, {"dan.py", head + "total"}});
    mark_all(room);
    const Overview overview = overview_of(room);
    ASSERT_EQ(overview.faults.size(), 2);
    EXPECT_EQ(overview.faults[0].pupils, 2);
    EXPECT_THAT(overview.faults[1].function.fault.rule.text(), testing::HasSubstr("'total'"));
}

TEST(SavedMarkings, OpenAsTheyWere) {
    std::ostringstream text;
    text << std::ifstream(MARELLE_SOURCE_DIR "/tests/fixtures/marking-1.json").rdbuf();
    Classroom room = open_marking(suite_of("cheese")->exercise, text.str()).value();
    EXPECT_THAT(table_of(room),
                ElementsAre("Ana Roy: fromage.py cr.pdf", "Bob Li: Bob.rar", "Eve Sol:"));
    mark_all(room);
    EXPECT_EQ(room.rows[0].report->functions[0].verdict, Verdict::wrong);
    EXPECT_EQ(room.mark(room.rows[0]).points, 1250);
    EXPECT_EQ(room.rows[0].judgement.comment, "Bien.\nÀ finir.");
    EXPECT_EQ(room.rows[0].notes.at(0).text(Language::french), "Un");
    EXPECT_EQ(moodle_number_of(room.rows[0]), "12");
    EXPECT_EQ(room.mark(room.rows[1]).points, 800);
    EXPECT_EQ(room.strays.at(0).path, "scan.pdf");
    EXPECT_THAT(outdated_figures(room, room.rows[0]), testing::IsEmpty());
    const std::string saved = save_marking(room);
    EXPECT_EQ(save_marking(open_marking(*room.exercise, saved).value()), saved);
    drop(room, {{"ROY Ana_12_assignsubmission_file/fromage.py", "def score_optimal(g) return 0\n"},
                {"scan.pdf"}});
    EXPECT_EQ(save_marking(room).substr(saved.find("out_of")), saved.substr(saved.find("out_of")));
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return open_marking(*room.exercise, replace_all(text.str(), from, to)).error().text();
    };
    EXPECT_THAT(refusal("\"version\": 1", "\"version\": 3"), HasSubstr("later version"));
    EXPECT_THAT(refusal("\"listed\": true", "\"listed\": 3"), HasSubstr("rows/0/listed"));
    EXPECT_THAT(refusal("]", ""), HasSubstr("damaged"));
}

}  // namespace
}  // namespace marelle::marking
