// Written questions and the examiner's notes, from an exercise's file to a pupil's sheet.

#include "base/text.hpp"
#include "marking/classes.hpp"
#include "marking/desk.hpp"
#include "marking/exercises/questions.hpp"
#include "marking/hand_ins/answers.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string paper_source =
    Desk::doubling() + part("function f", "# points: 5") +
    part("question 2",
         "# points: 3\n# fr: Pourquoi `2 * x` :\n#   un produit ?\n# en: Why `2 * x`?") +
    part("question 3b", "# points: 2\n# What does it cost?");
const std::string paper_code = "def f(x): return x + x\n";

Exercise own_paper(std::vector<Entry> others = {}) {
    return own_exercise(paper_source, std::move(others)).value();
}

std::string answers_written(const std::vector<std::string>& answers) {
    return write_answers(own_paper(), Language::french, answers);
}

std::map<std::string, Points> worths_of(const Exercise& exercise) {
    std::map<std::string, Points> worths;
    for (const Criterion& criterion : usual_scale(exercise).criteria) {
        worths[criterion.key] = criterion.points;
    }
    return worths;
}

TEST(AQuestion, IsRefusedWithItsSectionAndLine) {
    const std::vector<std::array<std::string, 4>> faults{
        {"question", "# Why?", "7", "`question` by a number"},
        {"question two", "# Why?", "7", "a number such as 2 or 3b"},
        {"question 2", "# points: 2", "7", "one paragraph"},
        {"question 2", "# Why?\n# Answer: because.", "7", "one paragraph"},
        {"question 2", "# Why?\n# points: 1.5", "9", "whole number"},
        {"question 2", "Why?", "8", "must start with `#`"},
        {"question 2", "# Why?\n" + part("question 2", "# How?"), "9", "already given at line 7"}};
    for (const auto& [section, lines, line, cause] : faults) {
        const Result<Exercise> exercise = own_exercise(Desk::doubling() + part(section, lines));
        ASSERT_FALSE(exercise) << lines;
        EXPECT_THAT(exercise.error().text(),
                    testing::AllOf(HasSubstr("ine " + line + ": in the section “question"),
                                   HasSubstr(cause)));
    }
    EXPECT_TRUE(own_exercise(Desk::doubling() + part("code", "# --- Bonus: question ---")));
    for (const std::string file : {"examinateur.md", "examiner.md", "reponses.txt"}) {
        const std::string header = part("exercise", "# files: " + file);
        EXPECT_FALSE(own_exercise(paper_source + header, {{file, "text"}})) << file;
        EXPECT_TRUE(own_exercise(Desk::doubling() + header, {{file, "text"}})) << file;
    }
}

TEST(APaper, GivesPupilsItsQuestionsAndNeverItsNotes) {
    const Exercise paper = own_paper({{"examinateur.md", "attendu"}, {"examiner.md", "awaited"}});
    EXPECT_EQ(paper.examiner.in(Language::french), "attendu\n");
    EXPECT_THAT(paths_wanted_by({"a/exercise.py", paper_source}),
                testing::Contains("a/examinateur.md"));
    std::vector<Entry> copied;
    for (const TextFile& file : pupils_copy(paper)) {
        copied.push_back({file.path, file.text});
    }
    const Exercise copy = load_exercise("any.zip", copied, protocol::game_services()).value();
    ASSERT_EQ(copy.questions.size(), 2);
    EXPECT_EQ(copy.questions[1].number, "3b");
    EXPECT_EQ(copy.questions[1].points, 2);
    for (const auto& files :
         {pupils_copy(paper), handout(copy, Language::french), handout(paper, Language::french),
          handout(paper, Language::french, Edition::solution)}) {
        std::string all;
        for (const TextFile& file : files) {
            all += file.text;
        }
        EXPECT_THAT(all, HasSubstr("Pourquoi `2 * x` :"));
        EXPECT_THAT(all, Not(testing::ContainsRegex("attendu|awaited")));
    }
    for (const TextFile& file : handout(own_exercise(Desk::doubling()).value(), Language::french)) {
        EXPECT_NE(file.path, answers_file);
    }
}

TEST(Questions, ShareThePointsWithWhatIsMarked) {
    using Worths = std::map<std::string, Points>;
    EXPECT_EQ(worths_of(own_paper()),
              (Worths{{"function f", 1000}, {"question 2", 600}, {"question 3b", 400}}));
    const std::string tested =
        part("exercise", "# kind: test") + part("bug", "# Hm\n# - 2 *\n# + 3 *");
    EXPECT_EQ(worths_of(own_exercise(paper_source + tested).value()),
              (Worths{{"tests", 1000}, {"question 2", 600}, {"question 3b", 400}}));
}

TEST(WrittenAnswers, ComeBackAsTheyWereTyped) {
    const Exercise paper = own_paper();
    const std::vector<std::string> typed{">>> f(1)\n\n    2\n> 3\nQuestion 3b le dit.", "É <b>"};
    for (const Language language : {Language::french, Language::english}) {
        EXPECT_EQ(read_answers(paper, write_answers(paper, language, typed)), typed);
        EXPECT_THAT(read_answers(paper, write_answers(paper, language)), ElementsAre("", ""));
    }
    EXPECT_THAT(read_answers(paper, answers_written({"a\n## Question 3b\nb", "c"})),
                ElementsAre("a\n ## Question 3b\nb", "c"));
}

TEST(WrittenAnswers, LoseNoLineOfAFileThatWasEditedByHand) {
    EXPECT_THAT(
        read_answers(own_paper(),
                     "Ana\n## Question 3b one\n> What does it cost? two\n## Question 9\n"
                     "three\n## Question 2\nfour\n## Question 3b\nfive"),
        ElementsAre("Ana\nfour", "one\n> What does it cost? two\n## Question 9\nthree\nfive"));
}

TEST(WrittenAnswers, AreFoundUnderAnyNameAndInAnyEncoding) {
    const Exercise paper = own_paper();
    const auto found = [&paper](const std::vector<Entry>& entries) {
        return answers_in(paper, outlines_of(paper, entries), Language::english);
    };
    EXPECT_THAT(found({{"a/Réponses (1).TXT", "\xE9t\xE9\r\n"}, {"notes.txt", "no"}}),
                ElementsAre("été", ""));
    EXPECT_THAT(
        found({{"reponses.txt", answers_written({})}, {"Ana.txt", answers_written({"a", "b"})}}),
        ElementsAre("a", "b"));
    EXPECT_THAT(found({{"v1/reponses.txt", answers_written({"a", "b"})},
                       {"v2/reponses.txt", answers_written({"a", "c"})}}),
                ElementsAre("a", "[v1/reponses.txt]\nb\n\n[v2/reponses.txt]\nc"));
    EXPECT_THAT(found({{"reponses.txt", "{\\rtf1 a}"}}), testing::Each(HasSubstr("reponses.txt")));
    EXPECT_THAT(found({{"mine.py.txt", "## Question 2\n" + paper_code}}), ElementsAre("", ""));
    const Submission work = work_of_file(paper, {"mine.py", paper_code},
                                         outlines_of(paper, {{"reponses.txt", "beside"}}));
    EXPECT_THAT(answers_in(paper, work.files, Language::english), ElementsAre("beside", ""));
}

TEST(APaper, HasAProvisionalMarkUntilItsAnswersAreMarked) {
    const Desk desk(paper_source);
    desk.drop({{"Ana Roy/mine.py", paper_code},
               {"Ana Roy/reponses.txt", answers_written({"x < 2\n<script>", ""})},
               {"Bob Li.py", paper_code},
               {"Bob Li reponses.txt", answers_written({"", "One step."})}});
    desk.mark();
    desk.reopen();
    desk.mark();
    const Json scores = desk.pupil("Ana Roy")["scores"];
    EXPECT_EQ(scores[0]["question"], "");
    EXPECT_EQ(scores[1]["question"], "Why `2 * x`?");
    EXPECT_EQ(scores[1]["answer"], "x < 2\n<script>");
    EXPECT_EQ(scores[2]["answer"], "(No answer under this number in reponses.txt.)");
    EXPECT_EQ(desk.pupil("Bob Li")["scores"][2]["answer"], "One step.");

    desk.edit("Ana Roy", "figure", {{"key", "question 2"}, {"text", "4"}});
    EXPECT_EQ(desk.line("Ana Roy")["provisional"], true);
    const std::string sheet =
        desk.call("class.print", {{"row", desk.line("Ana Roy")["row"]}})["html"];
    EXPECT_THAT(sheet, HasSubstr("x &lt; 2\n&lt;script&gt;\n</blockquote></td><td>4 / 6</td>"));
    EXPECT_THAT(sheet, HasSubstr("… / 4"));
    desk.edit("Ana Roy", "figure", {{"key", "question 3b"}, {"text", "0"}});
    EXPECT_EQ(desk.line("Ana Roy")["provisional"], false);
    EXPECT_EQ(desk.line("Ana Roy")["points"], "14");

    // A figure for an answer is outdated by other answers, and not by other code.
    desk.drop({{"Ana Roy/mine.py", paper_code + "# again\n"}, {"Bob Li.py", paper_code}});
    EXPECT_EQ(desk.pupil("Ana Roy")["outdated"], Json::array());
    desk.drop(
        {{"Ana Roy/reponses.txt", answers_written({"other", ""})}, {"Bob Li.py", paper_code}});
    EXPECT_EQ(desk.pupil("Ana Roy")["scores"][1]["answer"], "other");
    EXPECT_EQ(desk.pupil("Ana Roy")["outdated"], Json::array({"question 2", "question 3b"}));
}

class EachPaper : public testing::TestWithParam<std::string> {};

TEST_P(EachPaper, AsksItsQuestionsInItsStatementAndItsNotes) {
    const Exercise paper = exercise_named(GetParam());
    ASSERT_EQ(paper.questions.size(), 2);
    for (const Language language : {Language::french, Language::english}) {
        const std::string statement = replace_all(paper.statement.in(language), "\n", " ");
        for (const WrittenQuestion& question : paper.questions) {
            EXPECT_THAT(statement, HasSubstr("Question " + question.number + " ("));
            EXPECT_THAT(statement, HasSubstr(question.text.in(language)));
            const std::string points = points_text(worths_of(paper)[key_of(question)], false);
            EXPECT_THAT(paper.examiner.in(language),
                        HasSubstr("Question " + question.number + " (" + points + " points)"));
        }
    }
}

TEST_P(EachPaper, GivesNothingForItsHandoutAndAllForItsModel) {
    const Exercise& paper = suite_of(GetParam())->exercise;
    std::vector<Entry> entries;
    for (const auto& [pupil, edition] :
         {std::pair{"Ana Roy.zip/", Edition::starter}, {"Bob Li.zip/", Edition::solution}}) {
        for (const TextFile& file : handout(paper, Language::french, edition)) {
            entries.push_back({pupil + file.path, file.text});
        }
    }
    Classroom room = class_of(GetParam(), entries);
    mark_all(room);
    ASSERT_EQ(room.rows.size(), 2);
    EXPECT_EQ(room.mark(room.rows[0]).points, 0);
    EXPECT_EQ(room.mark(room.rows[1]).points, 20 * one_point);
    EXPECT_TRUE(room.mark(room.rows[1]).is_provisional);
}

INSTANTIATE_TEST_SUITE_P(Papers, EachPaper, testing::Values("binero-bac", "maze-bac", "cheese-bac"),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

}  // namespace
}  // namespace marelle::marking
