// What pupils get of a statement, and the files that a teacher adapts.

#include "base/text.hpp"
#include "marking/exercises/adaptation.hpp"
#include "marking/fixtures.hpp"
#include "system/collect.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string tripling = part("code", "def triple(n): ...") +
                             part("corr", "def triple(n): return 3 * n") +
                             part("tests", "assert triple(1) == 3");

Exercise stated(const std::string& statement, std::vector<Entry> others = {}) {
    others.push_back({"enonce.md", statement});
    return own_exercise(tripling, others).value();
}

template <class File>
std::vector<std::string> paths_in(const std::vector<File>& files) {
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const File& file : files) {
        paths.push_back(file.path);
    }
    return paths;
}

Exercise loaded_again(const std::vector<TextFile>& files) {
    std::vector<Entry> entries;
    entries.reserve(files.size());
    for (const TextFile& file : files) {
        entries.push_back({file.path, file.text});
    }
    const Result<Exercise> exercise = load_exercise("again", entries, protocol::game_services());
    if (!exercise) {
        throw std::runtime_error(exercise.error().text());
    }
    return *exercise;
}

TEST(Statements, LoseTheirAnswersAndSayWhere) {
    for (const std::string answer :
         {"??? success \"Bravo\"\n    SECRET\n\n    ```python\n    SECRET\n    ```",
          "???+ tip \"Cliquez pour voir la solution\"\n\tSECRET",
          "!!! note \"CORRIGÉ\"\n    SECRET", "??? solution\n    ??? note\n        SECRET",
          "=== 'Corr. 2'\n    SECRET", "1. ??? question \"Réponse\"\n    SECRET",
          "> ??? note \"Answer\"\n>     SECRET",
          "<details><summary>Solution</summary><details>x</details>\nSECRET\n</details>",
          "{{\ncorrection(True, \"\"\"\n```\n{1: {2: 3}} \\\" SECRET\n```\n\"\"\")\n}}",
          "{% if shown %}\n{% if x %}{% endif %}\nSECRET\n{% endif %}", "{{ py('SECRET_corr') }}",
          "--8<-- \"SECRET.md\"", "{% include 'SECRET.py' %}"}) {
        const Exercise exercise = stated("---\ntitle: T\n---\nAvant\n" + answer + "\nAprès\n");
        EXPECT_EQ(replace_all(exercise.statement.french, "\n", ""), "# TAvantAprès") << answer;
        ASSERT_EQ(exercise.statement_findings.size(), 1) << answer;
        EXPECT_TRUE(exercise.statement_findings[0].ok);
        EXPECT_THAT(exercise.statement_findings[0].text.text(), HasSubstr("enonce.md, line 5: "));
    }
}

TEST(Statements, LetNoAnswerThroughASlip) {
    for (const std::string slip : {"```\n??? success\n    ```\n    SECRET\n", "<!-- SECRET",
                                   "{{ correction(True, 'SECRET) }}", "{% if x %} SECRET"}) {
        EXPECT_THAT(stated(slip).statement.french, Not(HasSubstr("SECRET"))) << slip;
    }
}

TEST(Statements, LoseEditorsAndCommentsInSilence) {
    const Exercise exercise = stated(
        "A <!-- b\nc -->d\n!!! question\n    {{IDE('exercise', SANS=\"sum\")}}\n    E\n"
        "{{ terminal() }}{# f #}\n");
    EXPECT_EQ(exercise.statement.french, "A \nd\n!!! question\n    E\n");
    EXPECT_THAT(exercise.statement_findings, IsEmpty());
    EXPECT_THAT(exercise.functions[0].forbidden, ElementsAre("sum"));
}

TEST(Statements, KeepCodeFormulasAndHints) {
    const std::string statement =
        "`{{ f(x) }}` {{1, 2}, {3}} $\\frac{{f(n)}}{{p}}$ `![a](b.png)`\n"
        "```html\n<p>{{ nom }}</p> <!-- c --> <img src=\"d.png\">\n```\nTitre\n===\n"
        "??? tip \"Indice\"\n    Un\n!!! success \"Bien parenthésées\"\n    Deux\n"
        "??? question \"Exercice 1 : nombre de solutions\"\n    Trois\n";
    EXPECT_EQ(stated(statement).statement.french, statement);
    EXPECT_THAT(stated(statement).statement_findings, IsEmpty());
}

TEST(Statements, DoNotHandOutANameThatOnlyTheirAnswerMentions) {
    const std::string source = part("env", "def _model(n): return 3 * n") + tripling +
                               part("secrets", "assert triple(2) == _model(2)");
    for (const std::string page : {"enonce.md", "index.md"}) {
        EXPECT_THAT(own_exercise(source, {{page, "??? success\n    `_model`\n"}})->withheld,
                    ElementsAre("_model"));
    }
}

TEST(Pictures, TravelIfTheyAreShownAndNothingElseDoes) {
    const std::vector<Entry> entries{{"exercise.py", tripling},
                                     {"enonce.md",
                                      "![a](./img/é (1).png \"t\") <IMG alt='src' src='b.svg#x'> "
                                      "![c][C] ![c]\n\n[c]: <c%20d.JPG>\n"
                                      "??? success\n    ![](answer.png)\n"},
                                     {"img/é (1).png", "\x89PNG"},
                                     {"b.svg", "<svg/>"},
                                     {"c d.JPG", "\xFF\xD8"},
                                     {"answer.png", "x"},
                                     {"marks.txt", "x"},
                                     {"other.py", "x"}};
    const Exercise exercise = load_exercise("e", entries, protocol::game_services()).value();
    EXPECT_EQ(exercise.statement.french,
              "![a](img/é%20%281%29.png \"t\") <IMG alt='src' src='b.svg'> ![c][C] ![c]\n\n"
              "[c]: <c%20d.JPG>\n");
    EXPECT_THAT(paths_in(entries_used_by(exercise, entries)),
                ElementsAre("exercise.py", "enonce.md", "img/é (1).png", "b.svg", "c d.JPG"));
    const std::vector<TextFile> copy = pupils_copy(exercise);
    EXPECT_THAT(paths_in(copy), ElementsAre("e/exercise.py", "e/enonce.md", "e/img/é (1).png",
                                            "e/b.svg", "e/c d.JPG"));
    const Exercise again = loaded_again(copy);
    EXPECT_EQ(again.statement.french, exercise.statement.french);
    EXPECT_EQ(again.pictures.at(0).text, "\x89PNG");
    EXPECT_THAT(again.statement_findings, IsEmpty());
}

TEST(Pictures, ThatCannotBeShownAreNamed) {
    const std::vector<Entry> others{{"a.png", "x"}, {"big.png", "", file_too_large(1 << 20)}};
    for (const auto& [address, cause] : {std::pair{"https://site.invalid/a.png", "network"},
                                         {"//site.invalid/a.png", "network"},
                                         {"b.png", "not in"},
                                         {"../a.png", "not in"},
                                         {"/a.png", "not in"},
                                         {"exercise.py", "must be a PNG"},
                                         {"big.png", "1 MB"}}) {
        const Exercise exercise = stated("\n![x](" + std::string(address) + ")\n", others);
        EXPECT_EQ(exercise.statement.french, "\n![x](#)\n");
        EXPECT_THAT(exercise.pictures, IsEmpty());
        const Finding& finding = exercise.statement_findings.at(0);
        EXPECT_FALSE(finding.ok);
        EXPECT_EQ(finding.line, 2);
        EXPECT_THAT(finding.text.text(), testing::AllOf(HasSubstr(address), HasSubstr(cause)));
    }
}

TEST(Pictures, AreReadBesideALonePythonFileAndHandedOutOnce) {
    const TestFolder folder;
    folder.write("enonce.md", "![](images/a.png) ![](b.svg)");
    folder.write("images/a.png", "A");
    folder.write("b.svg", "B");
    const std::string file = folder.write("exo.py", part("exercise", "# files: b.svg") + tripling);
    const Exercise exercise = read_exercise(file, protocol::game_services()).value();
    EXPECT_THAT(paths_in(exercise.pictures), ElementsAre("images/a.png", "b.svg"));
    EXPECT_THAT(paths_in(pictures_to_add(exercise)), ElementsAre("images/a.png"));
}

/// All that a pupil reads of an exercise in one language, but for its judges' sentences.
std::string read_in(const Exercise& exercise, Language language) {
    std::string text = exercise.title.in(language) + exercise.programme.in(language);
    for (const Edition edition : {Edition::starter, Edition::solution}) {
        for (const TextFile& file : handout(exercise, language, edition)) {
            text += file.path + file.text;
        }
    }
    for (const Function& function : exercise.functions) {
        for (const Wording& hint : function.hints) {
            text += hint.in(language);
        }
    }
    for (const Bug& bug : exercise.bugs) {
        text += bug.nudge.in(language);
    }
    return text;
}

TEST(Adaptations, OfEachBuiltInExerciseAreTheSameInOneLanguage) {
    for (const std::string& name : built_in_names()) {
        const Exercise exercise = exercise_named(name);
        EXPECT_THAT(exercise.statement_findings, IsEmpty()) << name;
        for (const Language language : {Language::french, Language::english}) {
            const auto files = files_to_adapt(exercise, built_in_entries(name), "a-1", language);
            const Exercise copy = loaded_again(files);
            EXPECT_EQ(read_in(copy, language), read_in(exercise, language)) << name;
            EXPECT_EQ(loaded_again(pupils_copy(copy)).id, "a-1");
            EXPECT_TRUE(copy.statement.french.empty() || copy.statement.english.empty());
            EXPECT_THAT(files[0].text, Not(testing::ContainsRegex("# (fr|en)[:\n]|mme (fr|en):")));
        }
    }
}

TEST(Adaptations, JudgeInTheTeachersLanguageAlone) {
    const std::string name = "maze-reachable";
    const auto files =
        files_to_adapt(exercise_named(name), built_in_entries(name), "a", Language::french);
    EXPECT_THAT(files[0].text, Not(testing::ContainsRegex("The cell|Note each")));
    const Report report = mark_files(prepared(loaded_again(files)),
                                     {{"a.py", "def accessibles(murs, depart): return []"}});
    EXPECT_THAT(said_of(report), HasSubstr("Il manque la case ("));
}

TEST(Adaptations, MakeOneFileOfThreeAndAStatementOfTheSitesPage) {
    const std::vector<Entry> entries{{"d/exo.py", "def f(): ...\n# Tests\nassert f()\n"},
                                     {"d/exo_corr.py", "def f(): return 41 + 1\n"},
                                     {"d/exo_test.py", "assert f() == 42\n"},
                                     {"d/a.png", "A"},
                                     {"d/index.md", "![](a.png)\n{{ IDE('exo', SANS='max') }}\n"}};
    const Exercise exercise = load_exercise("e", entries, protocol::game_services()).value();
    EXPECT_THAT(exercise.pictures, IsEmpty());
    EXPECT_THAT(exercise.statement_findings.at(0).text.text(), HasSubstr("index.md is not given"));
    const auto files = files_to_adapt(exercise, entries, "first", std::nullopt);
    EXPECT_THAT(paths_in(files), ElementsAre("exo.py", "enonce.md", "a.png"));
    const Exercise copy = loaded_again(files);
    EXPECT_EQ(copy.id, "first");
    EXPECT_EQ(trim(copy.section(SectionKind::secrets).text), "assert f() == 42");
    EXPECT_THAT(copy.functions.at(0).forbidden, ElementsAre("max"));

    const std::vector<Entry> saved{{"exo.py", files[0].text}};
    EXPECT_EQ(loaded_again(files_to_adapt(copy, saved, "second", std::nullopt)).id, "second");
    EXPECT_EQ(own_exercise(part("exercise", "# id: a/b") + tripling).error().place.line, 2);
}

}  // namespace
}  // namespace marelle::marking
