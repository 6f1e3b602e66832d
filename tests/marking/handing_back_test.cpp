#include "base/text.hpp"
#include "marking/classes.hpp"
#include "marking/handing_back/csv.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/handing_back/worksheet.hpp"

namespace marelle::marking {
namespace {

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
                HasSubstr(",12.5,\"\",\"\"\r\n\"'=1+1\",\"all right\",1,"));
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
    room.rows[0].participant = "12";
    std::vector<std::string> names;
    for (const TextFile& file : sheet_files(room, Language::french)) {
        names.push_back(file.path);
    }
    EXPECT_THAT(names, testing::ElementsAre("a b_12_assignsubmission_file_correction.html",
                                            "x - correction.html", "X - correction 2.html",
                                            "x - correction 3.html"));
}

TEST(Worksheets, AreFilledByNumberThenByName) {
    Classroom room = class_named({"Bob Roy (2)", "ROY Ana", "Équipe 1", "Gus"});
    room.rows[0].participant = "2";
    room.rows[0].judgement.comment = "<b>\n\"Bien\"";
    // A group's number, which is also Dan's.
    room.rows[2].participant = "5";
    const std::string headings =
        "Identifiant,\"Nom complet\",Groupe,Note,\"Note maximale\",Texte,\"Feedback par "
        "commentaires\"\r\n";
    const std::string lines =
        "Participant2,Bob Roy,,,\"100,00\",\"=1+\r\n1\",\r\nParticipant3,Bob "
        "Roy,,7,\"100,00\",-,old\r\n"
        "Participant4,Ana Roy,,,20.00,,\r\nParticipant5,Dan Li,,,20,,\r\nParticipant6,Eve "
        "Sol,Équipe 1,,10,,\r\n";
    ASSERT_TRUE(is_worksheet("\xEF\xBB\xBF" + headings + lines));
    const FilledWorksheet sheet = fill_worksheet(room, headings + lines).value();
    EXPECT_THAT(sheet.text, testing::EndsWith(R"("Participant2","Bob Roy","","62,5","100,00","'=1+
1","<p>&lt;b&gt;<br>""Bien""</p>"
"Participant3","Bob Roy","","7","100,00","-","old"
"Participant4","Ana Roy","","12.5","20.00","",""
"Participant5","Dan Li","","","20","",""
"Participant6","Eve Sol","Équipe 1","6.25","10","",""
)"));
    EXPECT_EQ(sheet.notes.at(1).text(), "No mark for: Bob Roy and Dan Li.");
    EXPECT_EQ(sheet.notes.at(2).text(), "Not found in the worksheet: Gus.");
    EXPECT_EQ(room.rows[1].participant, "4");
    EXPECT_EQ(fill_worksheet(room, headings + lines + "Participant7,x\n").error().place.line, 8);
    EXPECT_EQ(fill_worksheet(room, "sep=,\n" + headings + lines).value().text, sheet.text);
    EXPECT_FALSE(is_worksheet("Nom;Prénom;Note\nRoy;Ana;12\n"));
}

}  // namespace
}  // namespace marelle::marking
