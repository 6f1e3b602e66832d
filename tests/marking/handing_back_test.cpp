#include "base/text.hpp"
#include "marking/classes.hpp"
#include "marking/classroom/overview.hpp"
#include "marking/handing_back/csv.hpp"
#include "marking/handing_back/gradebook.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/handing_back/worksheet.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A class whose rows have these names, a right function, and a mark of 12.5.
Classroom class_named(const std::vector<std::string>& names) {
    Classroom room = make_classroom(suite_of("maze")->exercise);
    for (const std::string& name : names) {
        Row& row = add_row(room, name, Submission{.pupil = name});
        row.report = {.status = Status::passed,
                      .functions = {{"plus_court_chemin", Verdict::right}},
                      .comments = 3};
        row.judgement.mark = TypedFigure{1250, 2000};
    }
    return room;
}

TEST(Csv, GivesTheFailingCall) {
    const auto csv_of = [](const std::string& game, const std::string& name) {
        Classroom room = class_of(game, {{"ana.py", sample(game, name)}});
        mark_all(room);
        return to_csv(room, Language::english, CsvStyle::semicolons);
    };
    EXPECT_THAT(
        csv_of("binero", "empty-run"),
        HasSubstr(R"(verifie_consecutif([""0"", """", """", """"]) gives False; expected: True.)"));
    EXPECT_THAT(csv_of("cheese", "plain-recursion"),
                HasSubstr("Call: score_optimal(<grid of 20×20>)."));
}

TEST(Csv, KeepsNamesAsTextAndMarksAsNumbers) {
    const Classroom room = class_named({"Zoé \"Z\"; D", "=1+1", " @a", "007", "a,-1", "b\nc",
                                        "Mars 12", "1er déc. 24", "Vrai", "Marc 12", "Avril"});
    const std::string csv = to_csv(room, Language::french, CsvStyle::semicolons);
    EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBF\"Élève\";\"Résultat\";"));
    EXPECT_THAT(
        csv, HasSubstr("\r\n\"Zoé \"\"Z\"\"; D\";\"tout est juste\";1;\"juste\";0;3;0;\"non\";"));
    for (const char* cell : {"\"'=1+1\"", "\" '@a\"", "\"'007\"", "\"a,'-1\"", "\"'Mars 12",
                             "\"'1er déc", "\"'Vrai", "\"Marc 12", "\"Avril", ";12,5;"}) {
        EXPECT_THAT(csv, HasSubstr(cell));
    }
    EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 12);
    EXPECT_THAT(to_csv(room, Language::english, CsvStyle::commas),
                HasSubstr(",12.5,\"\",\"\",\"no\"\r\n\"'=1+1\",\"all right\",1,"));
}

TEST(Sheets, ShowTheBoardAndTheTeachersChangeAsText) {
    const std::string code = "# <script>\n" + sample("binero", "twin-rows");
    Classroom room = class_of("binero", {{"<b>Ana.py", "x = (\n" + code}, {"Bob.py", code}});
    ASSERT_TRUE(mend_file(room, room.rows[0], "<b>Ana.py", "x = 1\n" + code));
    room.rows[0].judgement.comment = "</p><img>";
    mark_all(room);
    const TextFile sheet = sheet_files(room, Language::english).at(0);
    EXPECT_EQ(sheet.path, "b Ana - feedback.html");
    for (const char* part :
         {"<del>x = (</del>", "<ins>x = 1</ins>", "<svg", "rows must all differ", "&lt;b&gt;Ana"}) {
        EXPECT_THAT(sheet.text, HasSubstr(part));
    }
    for (const char* part : {"<script", "<img", "<b>", "Bob"}) {
        EXPECT_THAT(sheet.text, Not(HasSubstr(part)));
    }
}

TEST(Sheets, HaveNamesThatDifferAndThatMoodleTakes) {
    Classroom room = class_named({"a_b", "../x", "X", "x"});
    room.rows[0].moodle_number = "12";
    std::vector<std::string> names;
    for (const TextFile& file : sheet_files(room, Language::french)) {
        names.push_back(file.path);
    }
    EXPECT_THAT(names, testing::ElementsAre("a b_12_assignsubmission_file_correction.html",
                                            "x - correction.html", "X - correction 2.html",
                                            "x - correction 3.html"));
}

/// Has the row come from the folder of that number in Moodle's export.
void from_moodle(Row& row, const std::string& id) {
    row.work->id = id;
    row.work->is_from_moodle = true;
}

std::vector<std::string> sheet_names(const Classroom& room) {
    std::vector<std::string> names;
    for (const TextFile& file : sheet_files(room, Language::english)) {
        names.push_back(replace_all(file.path, "_assignsubmission_file_feedback.html", ""));
    }
    return names;
}

TEST(Worksheets, AreFilledByNumberThenByName) {
    Classroom room = class_named({"Bob Roy (2)", "ROY Ana", "Équipe 1", "Gus"});
    from_moodle(room.rows[0], "2");
    room.rows[0].judgement.comment = "<=b\n\"Bien\"";
    // A group's number, which is also Dan's.
    from_moodle(room.rows[2], "5");
    const std::string headings =
        "Identifiant,\"Nom complet\",Groupe,Note,\"Note maximale\",Texte,\"Feedback par "
        "commentaires\"\r\n";
    const std::string lines =
        "Participant2,Bob Roy,,,\"100,00\",\"=1+\r\n1\",\r\nParticipant3,Bob "
        "Roy,,7,\"100,00\",-,old\r\n"
        "Participant4,Ana Roy,,,20.00,,\r\nParticipant5,Dan Li,,,20,,\r\nParticipant6,Eve "
        "Sol,Équipe 1,,10,,\r\nParticipant7,Ida Un,Équipe 1,,10,,\r\n";
    ASSERT_TRUE(is_worksheet("\xEF\xBB\xBF" + headings + lines));
    EXPECT_THAT(sheet_names(room), testing::Each(testing::EndsWith(" - feedback.html")));
    const FilledWorksheet sheet = fill_worksheet(room, headings + lines).value();
    EXPECT_THAT(replace_all(sheet.text, "\r", ""),
                testing::EndsWith(R"("Participant2","Bob Roy","","62,5","100,00","'=1+
1","<p>&lt;=b<br>""Bien""</p>"
"Participant3","Bob Roy","","7","100,00","-","old"
"Participant4","Ana Roy","","12.5","20.00","",""
"Participant5","Dan Li","","","20","",""
"Participant6","Eve Sol","Équipe 1","6.25","10","",""
"Participant7","Ida Un","Équipe 1","6.25","10","",""
)"));
    EXPECT_EQ(sheet.notes.at(1).text(), "No mark for: Bob Roy and Dan Li.");
    EXPECT_EQ(sheet.notes.at(2).text(), "Not found in the worksheet: Gus.");
    EXPECT_THAT(sheet_names(room), ElementsAre("Bob Roy (2)_2", "ROY Ana_4",
                                               "Équipe 1 - feedback.html", "Gus - feedback.html"));
    EXPECT_EQ(fill_worksheet(room, sheet.text).value().text, sheet.text);
    EXPECT_EQ(fill_worksheet(room, headings + lines + "Participant7,x\n").error().place.line, 9);
    EXPECT_EQ(fill_worksheet(room, "sep=,\n" + headings + lines).value().text, sheet.text);
    EXPECT_FALSE(is_worksheet("Nom;Prénom;Note\nRoy;Ana;12\n"));
}

TEST(Worksheets, DateOnlyTheLinesThatGetASettledMark) {
    Classroom room = class_named({"Ana Roy", "Bob Li"});
    room.rows[1].judgement = {};
    const std::string blank =
        "Identifiant;Nom complet;Note;Note maximale;Dernière modification (travail remis);"
        "Dernière modification (note)\nParticipant1;Ana Roy;;20;lundi;-\n"
        "Participant2;Bob Li;;20;lundi;mardi 2 février 2027, 10:00\n";
    const FilledWorksheet sheet = fill_worksheet(room, blank).value();
    EXPECT_THAT(sheet.text, HasSubstr(R"("Ana Roy","12.5","20","lundi","2099-12-31 23:59")"));
    EXPECT_THAT(sheet.text, HasSubstr(R"("Bob Li","","20","lundi","mardi 2 février 2027, 10:00")"));
    EXPECT_EQ(sheet.notes.at(1).text(), "Left out, since their mark is provisional: Bob Li.");
    accept_marks(room);
    EXPECT_THAT(fill_worksheet(room, blank)->text,
                HasSubstr(R"("Bob Li","14.75","20","lundi","2099)"));
    ASSERT_TRUE(set_figure(room, room.rows[1], "tests", "3"));
    EXPECT_THAT(fill_worksheet(room, blank)->text, HasSubstr(R"("Bob Li","","20")"));
}

TEST(Gradebooks, NameEachMarkThatMoodleIsAboutToLose) {
    Classroom room = class_named({"Ana Roy", "Bob Li"});
    const std::vector<Message> notes =
        fill_worksheet(room,
                       "Identifiant;Nom complet;Note;Note maximale\n"
                       "Participant1;Ana Roy;12,50;20\nParticipant2;Bob Li;16,00;20\n")
            ->notes;
    ASSERT_EQ(notes.size(), 2);
    EXPECT_EQ(notes[1].text(), "Bob Li: The mark was 16.");
}

TEST(Sheets, BearANumberOnlyIfItIsThePupils) {
    const std::string code = "def score_optimal(g): return 0\n";
    Classroom room = class_of("cheese", {{"Ana Roy_1_assignsubmission_file/Ana & Bob.py", code},
                                         {"Dan Lee et Eve Sol_2_assignsubmission_file/a.py", code},
                                         {"Groupe Gus Fay_3_assignsubmission_file/a.py", code},
                                         {"Participant_4_assignsubmission_file/a.py", code}});
    set_class_list(room, {"ROY Ana", "LI Bob", "LEE Dan", "SOL Eve", "FAY Gus"});
    EXPECT_THAT(sheet_names(room), ElementsAre("ROY Ana_1", "LI Bob - feedback.html",
                                               "LEE Dan - feedback.html", "SOL Eve - feedback.html",
                                               "FAY Gus - feedback.html", "Participant 4_4"));
    EXPECT_TRUE(row_named(room, "LI Bob").work);
}

TEST(Sheets, ReachAGroupUnderItsOwnNumberAndNoOtherPupil) {
    Classroom room = class_named({"Binôme 1", "Binôme 2", "Binôme 3", "Ana Roy"});
    from_moodle(room.rows[0], "1");
    from_moodle(room.rows[1], "21");
    from_moodle(room.rows[2], "22");
    ASSERT_TRUE(fill_worksheet(room,
                               "Identifier,Full name,Group,Grade,Maximum Grade\n"
                               "Participant 20,Zoé Li,Binôme 1,,20\n"
                               "Participant 21,Léo Roy,Binôme 1,,20\n"
                               "Participant 23,Gus Fay,Binôme 2,,20\n"
                               "Participant 22,Eve Bo,Binôme 3,,20\n"
                               "Participant 2,Ana Roy,Binôme 4,,20\n"));
    EXPECT_THAT(sheet_names(room), ElementsAre("Binôme 1_1", "Binôme 2 - feedback.html",
                                               "Binôme 3_22", "Ana Roy - feedback.html"));
}

TEST(Gradebooks, GetAColumnInTheOrderOfTheList) {
    Classroom room = class_named({"Ana Roy", "dragon", "Zoé Li", "Eve Sol"});
    EXPECT_FALSE(mark_column(room, Language::french));
    room.rows[0].judgement = {};
    room.rows[0].report->unreadable = true;
    ASSERT_TRUE(set_figure(room, room.rows[3], "", "3"));
    set_class_list(room, {"Zoé Li", "Gus Fay", "Ana Roy", "Eve Sol"});
    const MarkColumn column = mark_column(room, Language::french).value();
    EXPECT_EQ(column.text, "12,5\nAbs\n\n3\n");
    EXPECT_EQ(column.notes.at(1).text(), "No mark for: Ana Roy.");
    EXPECT_EQ(column.notes.at(2).text(), "Not in the class list: dragon.");
    EXPECT_THAT(to_csv(room, Language::english, CsvStyle::commas),
                testing::ContainsRegex("Zoé.*Gus.*Ana.*Eve.*\"yes\"\r\n\"dragon.*\"no\"\r\n$"));
    ASSERT_TRUE(rename_row(room, row_named(room, "Zoé Li"), "Gus Fay"));
    EXPECT_EQ(mark_column(room, Language::english)->text, "Abs\n12.5\n\n3\n");
}

TEST(Marks, CountWhatIsUnjudgedNeitherForNorAgainst) {
    Classroom room = class_of("cheese", {{"ana.py", "def score_optimal(g): return 0\n"}});
    Row& row = room.rows[0];
    row.report = {
        .status = Status::unjudged,
        .functions = {{.name = "score_optimal", .verdict = Verdict::right, .counts = {true}},
                      {"chemin_optimal", Verdict::unjudged}},
        .own_tests = OwnTests{.has_run = false, .bugs = 4}};
    EXPECT_EQ(room.mark(row).points, 2000);
    EXPECT_TRUE(room.mark(row).is_provisional);
    EXPECT_THAT(sheet_files(room, Language::english)[0].text, HasSubstr("20 / 20*"));
    row.report->functions[0].verdict = Verdict::unjudged;
    EXPECT_EQ(room.mark(row).points, std::nullopt);
}

TEST(Marks, AreNullWithoutCodeAndShortOfFullForAFailedTestExercise) {
    Classroom room = class_of("cheese", {{"ana.rar"}, {"bob/cr.pdf"}, {"eve.py", "x = ("}});
    mark_all(room);
    EXPECT_EQ(room.mark(room.rows[0]).points, std::nullopt);
    EXPECT_EQ(room.mark(room.rows[1]).points, std::nullopt);
    EXPECT_EQ(room.mark(room.rows[2]).points, 0);
    EXPECT_EQ(overview_of(room).faults.at(0).function.fault.rule.key(), "class.overview.syntax");
    const Exercise exercise = exercise_named("cheese-test");
    const Report report{.status = Status::failed,
                        .functions = {{"f", Verdict::wrong}},
                        .own_tests = OwnTests{.count = 9, .sound = false, .bugs = 5}};
    EXPECT_EQ(mark_of(exercise, usual_scale(exercise), &report, {}).points, 1600);
}

TEST(Overviews, KeepRulesApart) {
    Classroom room = class_of("binero", {{"ana.py", sample("binero", "twin-rows")},
                                         {"bob.py", sample("binero", "twin-rows")},
                                         {"eve.py", sample("binero", "twin-columns")}});
    mark_all(room);
    const std::vector<CommonFault> faults = overview_of(room).faults;
    ASSERT_EQ(faults.size(), 2);
    EXPECT_EQ(faults[0].pupils, 2);
}

TEST(ClassList, ComesBeforeAnyGuess) {
    const std::string code = "def score_optimal(g): return 0\n";
    const std::vector<std::string> list{"Léo Nouveau", "Léo Main", "Ana Roy", "Zoé Code"};
    const std::vector<Entry> files{{"Léo Main.py", code},
                                   {"Léo Nouveau/a.py", code + "# 2"},
                                   {"Ana Roy code.py", code + "# 3"}};
    const auto expected = ElementsAre("Léo Nouveau: a.py", "Léo Main: Léo Main.py",
                                      "Ana Roy: Ana Roy code.py", "Zoé Code:");
    Classroom room = class_of("cheese", files);
    set_class_list(room, list);
    EXPECT_THAT(table_of(room), expected);
    for (const bool one_by_one : {false, true}) {
        room = make_classroom(*room.exercise);
        set_class_list(room, list);
        for (const Entry& file : files) {
            drop(room, one_by_one ? std::vector{file} : files);
        }
        EXPECT_THAT(table_of(room), expected);
    }
}

}  // namespace
}  // namespace marelle::marking
