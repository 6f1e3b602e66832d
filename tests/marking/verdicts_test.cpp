#include <set>

#include "games/binero/rules/game.hpp"
#include "games/binero/services/grids.hpp"
#include "marelle/binero_classroom.hpp"
#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"
#include "marking/run/marking.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Sample {
    std::string game;
    Pupil pupil;

    friend void PrintTo(const Sample& sample, std::ostream* out) {
        *out << sample.game << '-' << sample.pupil.name;
    }
};

std::vector<Sample> all_samples() {
    std::vector<Sample> samples;
    for (const char* game : {"binero", "maze", "cheese"}) {
        for (const Pupil& pupil : pupils_of(game)) {
            samples.push_back({game, pupil});
        }
    }
    return samples;
}

Report mark_sample(const std::string& game, const std::string& name) {
    return mark_source(game, pupil_named(game, name).source);
}

std::string sample_json(const std::string& game, const std::string& name) {
    return json_of(suite_of(game), mark_sample(game, name));
}

std::string right_binero() {
    return pupils_of("binero").front().source;
}

class EachPupil : public testing::TestWithParam<Sample> {};

TEST_P(EachPupil, GetsTheExpectedVerdicts) {
    const auto& [game, pupil] = GetParam();
    const Report report = mark_source(game, pupil.source);
    EXPECT_EQ(faults_of(report), pupil.expected)
        << json_of(suite_of(game), report, Language::english);
    EXPECT_THAT(json_of(suite_of(game), report, Language::french), HasSubstr("\"pupil\":\"zoe\""));
}

INSTANTIATE_TEST_SUITE_P(Marking, EachPupil, testing::ValuesIn(all_samples()));

TEST(Examples, AreTheSmallest) {
    EXPECT_THAT(sample_json("binero", "empty-run"),
                HasSubstr(R"("arguments":[["0","","",""]],"expected":true,"got":false)"));
    const auto side_for = [](const std::string& name) {
        return mark_sample("binero", name).functions.back().example->call.arguments[0].items.size();
    };
    EXPECT_EQ(side_for("column-counts"), 4);
    EXPECT_EQ(side_for("never-full"), 4);
    EXPECT_EQ(side_for("twin-columns"), 6);
    EXPECT_EQ(side_for("row-triples"), 6);
}

TEST(Examples, NameTheRuleOrTheCause) {
    EXPECT_THAT(sample_json("binero", "twin-columns"), HasSubstr("The columns must all differ."));
    EXPECT_THAT(sample_json("binero", "prints"), HasSubstr("prints instead of returning"));
    EXPECT_THAT(sample_json("binero", "in-place"),
                HasSubstr(R"("after":[[["","1","",""],["","","0",""],)"));
    EXPECT_THAT(sample_json("binero", "misspelt"), HasSubstr("one called verifie_parité"));
    EXPECT_THAT(sample_json("binero", "last-triple"), HasSubstr("It calls verifie_consecutif,"));
    EXPECT_THAT(sample_json("cheese", "backwards"), HasSubstr("The path is backwards"));
    EXPECT_THAT(sample_json("cheese", "shared-memo"), HasSubstr("keeps something in memo"));
    EXPECT_THAT(sample_json("maze", "stack"), HasSubstr("and the shortest takes"));
}

TEST(Examples, GiveAMazesCellsAsXAndY) {
    const std::string json = sample_json("maze", "lured");
    EXPECT_THAT(json, HasSubstr(R"(]],[0,1],[3,0]],"expected")"));
    EXPECT_THAT(json, HasSubstr(R"("path":[[0,1],[0,0],[1,0],)"));
    EXPECT_THAT(json, HasSubstr(R"("right_path":[[0,1],[0,2],[1,2],)"));
}

TEST(Statuses, TellErrorsAndSlownessApart) {
    const Report broken = mark_source("maze", "x = 1\n\ndef f(:\n    pass\n");
    EXPECT_EQ(broken.status, Status::error);
    EXPECT_EQ(broken.error->place.line, 3);
    EXPECT_EQ(broken.error_source, "def f(:");
    EXPECT_EQ(mark_source("maze", "return 1\n").error->place.line, 1);
    EXPECT_EQ(mark_sample("binero", "endless").status, Status::timeout);
    EXPECT_EQ(mark_source("maze", "").status, Status::failed);
}

TEST(RealFiles, MayBeInAnyEncoding) {
    const std::string windows = replace_all(right_binero(), "\n", "\r\n");
    EXPECT_EQ(faults_of(mark_source("binero", "\xEF\xBB\xBF# é\r\n" + windows)), "");
    EXPECT_EQ(faults_of(mark_source("binero", "# coding: cp1252\r\n\xE9t\xE9 = 1\r\n" + windows)),
              "");
    std::string wide = "\xFF\xFE";
    for (const char character : windows) {
        wide += {character, '\0'};
    }
    EXPECT_EQ(faults_of(mark_source("binero", wide)), "");
}

TEST(RealFiles, ImportTheirHelpersButNotOtherPupils) {
    const std::vector<Entry> neighbours{
        {"outils.py", "import zoe\ninput()\ndef colonnes(g): return list(zip(*g))\n"},
        {"marc.py", right_binero()}};
    const std::string helped = "from outils import colonnes as transpose\n";
    EXPECT_EQ(faults_of(mark_source("binero", right_binero() + helped, neighbours)), "");
    EXPECT_EQ(count_right(mark_source("binero", "from marc import *\n", neighbours)), 0);
}

TEST(RealFiles, MayHoldAFormFeed) {
    EXPECT_EQ(faults_of(mark_source("binero", "# a \f b c\n\f\nx = '\f'\n" + right_binero())), "");
}

TEST(RealFiles, ImportTheirOwnModulesWhateverTheirNameOrFolder) {
    const auto faults_with = [](const std::string& path, const std::string& from) {
        const std::string main = right_binero() + "del transpose\n" + from + " import transpose\n";
        return faults_of(
            mark_files(suite_of("binero"),
                       {{"binero.py", main},
                        {path, "import random\ndef transpose(g): return list(zip(*g))\n"}}));
    };
    EXPECT_EQ(faults_with("queue.py", "from queue"), "");
    EXPECT_EQ(faults_with("ast.py", "from ast"), "");
    EXPECT_EQ(faults_with("lib/outils.py", "from lib.outils"), "");
    EXPECT_EQ(faults_with("lib/outils.py", "import sys\nsys.path.append('lib')\nfrom outils"), "");
    EXPECT_EQ(faults_with("lib/queue.py", "import sys\nsys.path.insert(0, './lib/')\nfrom queue"),
              "");
    EXPECT_THAT(faults_with("old/queue.py", "from queue"), HasSubstr("transpose=missing"));
}

TEST(RealFiles, HaveTheirFailingAssertionsReported) {
    const Report report = mark_source("binero", "\nassert False\n" + right_binero());
    EXPECT_EQ(report.status, Status::passed);
    ASSERT_EQ(report.notes.size(), 1);
    EXPECT_EQ(report.notes[0].text(), "The statement at line 2 was set aside: an assertion fails.");
}

TEST(Criteria, AreCounted) {
    const Report report = mark_sample("binero", "right");
    EXPECT_EQ(report.comments, 2);
    EXPECT_TRUE(report.functions[0].counts.docstring);
    EXPECT_FALSE(report.functions[2].counts.docstring);
    EXPECT_EQ(report.functions[1].counts.assertions, 1);
    EXPECT_EQ(report.functions[2].counts.assertions, 2);
    EXPECT_EQ(report.functions[5].counts.calls.size(), 5);
    EXPECT_THAT(sample_json("binero", "never-full"), HasSubstr("does not call grille_complete"));
}

TEST(Handouts, EarnNothingAsTheyAre) {
    for (const char* game : {"binero", "maze", "cheese"}) {
        const auto files = handout(suite_of(game)->exercise, Language::french);
        EXPECT_THAT(files[1].text, Not(testing::ContainsRegex("# (fr|en)")));
        const Report report = mark_source(game, files[1].text);
        EXPECT_EQ(report.comments, 0);
        EXPECT_THAT(report.notes, testing::IsEmpty());
        for (const FunctionReport& function : report.functions) {
            EXPECT_EQ(function.verdict, Verdict::missing);
        }
    }
}

TEST(Handouts, StateTrueExamples) {
    for (const char* game : {"binero", "maze", "cheese"}) {
        for (const Language language : {Language::english, Language::french}) {
            const auto files = handout(suite_of(game)->exercise, language);
            std::string source = files[1].text + pupils_of(game).front().source;
            for (const std::string_view line : split(files[0].text, '\n')) {
                source += line.starts_with("assert ") ? std::string(line) + '\n' : "";
            }
            const Report report = mark_source(game, source);
            EXPECT_GT(report.functions[0].counts.assertions, 0);
            EXPECT_THAT(report.notes, testing::IsEmpty()) << game;
        }
    }
}

TEST(Handouts, HoldTheGamesStarterGrids) {
    std::string source = handout(suite_of("binero")->exercise, Language::english)[2].text;
    std::erase_if(source, [](char character) { return character == ' ' || character == '\n'; });
    for (const int number : {1, 2, 3}) {
        std::string grid = "grille_" + std::to_string(number) + "=[";
        for (const binero::Liste& row : binero::to_grille(binero::starter(number)->clues)) {
            for (const std::string& cell : row) {
                grid += (&cell == row.data() ? "[\"" : ",\"") + cell + '"';
            }
            grid += "],";
        }
        EXPECT_THAT(source, HasSubstr(grid));
    }
}

TEST(Cases, BreakEachRuleAloneInEachLine) {
    for (const int side : {6, 8}) {
        std::set<std::tuple<binero::Rule, binero::Axis, int>> seen;
        for (const binero::Board& grid : binero::grids_to_verify(side)) {
            const auto violations = binero::find_violations(grid);
            const auto is_like_first = [&](const binero::Violation& violation) {
                return violation.rule == violations[0].rule && violation.axis == violations[0].axis;
            };
            if (!std::all_of(violations.begin(), violations.end(), is_like_first)) {
                continue;
            }
            for (const binero::Violation& violation : violations) {
                for (const Position cell : violation.cells) {
                    const bool in_row = violation.axis == binero::Axis::row;
                    seen.emplace(violation.rule, violation.axis, in_row ? cell.row : cell.column);
                }
            }
        }
        EXPECT_EQ(seen.size(), 3 * 2 * side);
    }
}

TEST(Jobs, DoNotDependOnTheAnswers) {
    Suite blind = *suite_of("cheese");
    for (Group& group : blind.groups) {
        for (Case& call : group.cases) {
            call.expected = {};
        }
        group.seal();
    }
    blind.sites.clear();
    blind.variants.clear();
    const HandIn hand_in = hand_in_of_file(blind.exercise, {"zoe.py", ""}, {});
    EXPECT_EQ(calls_job(blind, hand_in, {}), Marking(suite_of("cheese"), hand_in).next_job());
}

TEST(Transcripts, CannotClaimSuccess) {
    const SharedSuite suite = suite_of("maze");
    Marking marking(suite, hand_in_of_file(suite->exercise, {"zoe.py", ""}, {}));
    EXPECT_FALSE(marking.take({"python3: not found\n"}));
    const std::string deep = std::string(40'000, '[') + std::string(40'000, ']');
    ASSERT_TRUE(marking.take({R"({"event":"start"}
{"event":"survey","comments":-4,"functions":[1]}
{"event":"loaded"}
{"event":"group"}
{"event":"result","got":)" + deep +
                              R"(}
{"event":"end"}
)"}));
    EXPECT_FALSE(marking.next_job());
    EXPECT_EQ(faults_of(marking.report()), "plus_court_chemin=raised");
}

}  // namespace
}  // namespace marelle::marking
