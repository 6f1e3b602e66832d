// The class's table, driven through the protocol as the page drives it.

#include "marking/desk.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* good_f = "def f(x): return 2 * x\n";
constexpr const char* bad_f = "def f(x): return 4\n";
constexpr const char* good_g = "def g(x): return 3 * x\n";

/// The ids of two exercises of the teacher's own.
constexpr const char* doubling_id = "own-mine-f";
constexpr const char* tripling_id = "own-mine-g";

using Codes = std::vector<std::pair<std::string, std::string>>;

Json work_json(const std::string& id, const std::string& name, int day, const Codes& codes) {
    Json work{{"format", "marelle-workshop"},
              {"version", 2},
              {"pupil", {{"id", id}, {"name", name}}},
              {"saved", "2027-01-" + std::to_string(day) + "T10:00:00.000Z"},
              {"code", Json::array()}};
    for (const auto& [exercise, text] : codes) {
        work["code"].push_back(
            {{"id", exercise}, {"files", {{{"path", "mine.py"}, {"text", text}}}}});
    }
    return work;
}

std::string work_text(const std::string& id, const std::string& name, int day, const Codes& codes) {
    return work_json(id, name, day, codes).dump();
}

class ClassTable : public testing::Test {
protected:
    void SetUp() override {
        call("term.clear");
        offer(part("code", "def f(x): ...") + Desk::doubling());
        offer(part("corr", good_g) + part("tests", "assert g(2) == 6"));
    }

    static Json call(const std::string& operation, const Json& request = Json::object()) {
        Json reply = ask(operation, request);
        EXPECT_FALSE(reply.contains("failure")) << operation << ' ' << reply;
        return reply;
    }
    static void offer(const std::string& source) {
        call("term.exercise", {{"exercise", Desk::load(source)}});
    }
    static Json drop(const Desk::Files& files) { return call("term.add", Desk::found("", files)); }
    static Json on_roll(const std::string& operation, Json request = Json::object()) {
        request["exercise"] = "term";
        return call(operation, request);
    }
    static void weigh(const std::string& id, const std::string& text) {
        call("term.weigh", {{"id", id}, {"text", text}});
    }

    /// Gives the number of markings that it took.
    static int mark() {
        int count = 0;
        const Json view = call("term.view");
        for (const Json& column : view["columns"]) {
            for (Json chore : column["waiting"]) {
                chore["number"] = call("class.begin", chore)["number"];
                finish(chore);
                call("class.finish", chore);
                ++count;
            }
        }
        return count;
    }

    static std::vector<std::string> of_each(const Json& list, const std::string& key) {
        std::vector<std::string> values;
        for (const Json& item : list) {
            values.push_back(item.at(key));
        }
        return values;
    }
    static Json rows() { return on_roll("class.view")["rows"]; }
    static Json column(const std::string& id) {
        const Json view = call("term.view");
        for (const Json& each : view["columns"]) {
            if (each["id"] == id) {
                return each;
            }
        }
        throw std::runtime_error("no column " + id);
    }
    static std::vector<std::string> labels(const std::string& id) {
        return of_each(column(id)["cells"], "label");
    }
    static void type_mark(const std::string& id, int rank, const std::string& text) {
        call("class.change", {{"exercise", "term/" + id},
                              {"change", "figure"},
                              {"row", rows()[rank]["row"]},
                              {"key", ""},
                              {"text", text}});
    }
    static void give_list(const std::string& names) { on_roll("class.table", {{"text", names}}); }
};

TEST_F(ClassTable, EachCellComesFromTheCode) {
    Json bob = work_json("b", "Bob Li", 12, {{doubling_id, good_f}, {doubling_id, bad_f}});
    bob["reached"] = {{doubling_id, 1}, {"own-mine-f/f", 2}, {"own-mine-f/#model", 1}};
    drop(
        {{"1.json", work_text("a", "Ana Roy", 12, {{doubling_id, good_f}, {tripling_id, "x = 1"}})},
         {"2.json", bob.dump()},
         {"3.json", work_text("c", "Eve Sol", 12, {{doubling_id, "# Eve\ndef f(x): ...\n"}})},
         {"4.json", work_text("d", "Gus Fay", 12,
                              {{doubling_id, "def f(x): return 5"}, {tripling_id, "\ndef g("}})}});
    mark();
    EXPECT_THAT(labels(doubling_id), ElementsAre("done", "stuck on f", "not begun", "stuck on f"));
    EXPECT_THAT(labels(tripling_id),
                ElementsAre("begun", "not begun", "not begun", "stuck on line 2"));
    EXPECT_EQ(column(doubling_id)["cells"][1]["hints"], 2);
    EXPECT_EQ(column(doubling_id)["cells"][1]["model"], true);
    const Json advice = call("term.view")["advice"];
    EXPECT_EQ(advice[0], "To help first: Bob Li and Gus Fay.");
    EXPECT_THAT(advice[1].get<std::string>(), HasSubstr("stops 2 pupils, most often on f."));
}

TEST_F(ClassTable, OnlyWhatIsNewIsMarkedAndTheLatestSaveCounts) {
    const auto week = [](int day, const char* first) {
        return work_text("a", "Ana Roy", day, {{doubling_id, first}, {tripling_id, good_g}});
    };
    const Desk::Files files{{"a.json", week(12, bad_f)},
                            {"b.json", work_text("b", "Bob Li", 12, {{tripling_id, good_g}})}};
    drop(files);
    EXPECT_EQ(mark(), 2);
    EXPECT_EQ(drop(files)["notes"][0], "No row has changed.");
    EXPECT_EQ(mark(), 0);
    drop({{"a.json", week(26, good_f)}});
    EXPECT_EQ(mark(), 1);
    EXPECT_THAT(drop({{"a.json", week(19, "def f(x): return 0")}})["notes"].dump(),
                HasSubstr("Saved before"));
    drop({{"a.json", week(27, "def f(x): ...")}});
    EXPECT_EQ(mark(), 0);
    EXPECT_THAT(labels(doubling_id), ElementsAre("done", "not begun"));
    drop({{"a.json", week(28, bad_f)}});
    mark();
    EXPECT_THAT(column(doubling_id)["cells"][0]["caution"].get<std::string>(),
                HasSubstr("earlier version"));
}

TEST_F(ClassTable, TwoIdsAreTwoPupilsUntilTheListSaysOtherwise) {
    drop({{"school.json", work_text("s", "Ana Roy", 12, {{doubling_id, good_f}})},
          {"home.json",
           work_text("h", "ROY Ana", 19, {{doubling_id, bad_f}, {tripling_id, good_g}})},
          {"copy.json", work_text("s", "Bob Li", 26, {{doubling_id, "def f(x): return 0"}})}});
    mark();
    EXPECT_THAT(of_each(rows(), "name"), ElementsAre("Ana Roy", "Bob Li", "ROY Ana (2)"));
    EXPECT_THAT(rows()[2]["notes"].dump(), HasSubstr("Another row has this name"));
    type_mark(tripling_id, 2, "13");
    give_list("Bob Li\nAna Roy\n");
    mark();
    EXPECT_THAT(labels(doubling_id), ElementsAre("stuck on f", "done"));
    EXPECT_THAT(of_each(column(tripling_id)["cells"], "points"), ElementsAre("", "13"));
}

TEST_F(ClassTable, APartnerIsOnlyCreditedWithWhatThePairDid) {
    Json pair = work_json("a", "Ana Roy", 12, {{doubling_id, good_f}, {tripling_id, good_g}});
    pair["partner"] = "Bob Li";
    pair["solo"] = {doubling_id};
    drop({{"a.json", pair.dump()}});
    mark();
    EXPECT_THAT(of_each(column(doubling_id)["cells"], "standing"), ElementsAre("done", "none"));
    EXPECT_THAT(of_each(column(tripling_id)["cells"], "standing"), ElementsAre("done", "done"));
}

TEST_F(ClassTable, OnlyCodeOfTheSameAuthorsMayShareAWorker) {
    Json pair = work_json("a", "Ana Roy", 12, {{doubling_id, good_f}});
    pair["partner"] = "Bob Li";
    drop({{"a.json", pair.dump()},
          {"b.json", work_text("b", "Bob Li", 12, {{tripling_id, "y = 1"}})},
          {"e.json",
           work_text("e", "Eve Sol", 12, {{doubling_id, "x = 1"}, {tripling_id, good_g}})}});
    EXPECT_THAT(of_each(rows(), "name"), ElementsAre("Ana Roy", "Bob Li", "Eve Sol"));
    std::map<std::string, int> chores;
    for (const char* id : {doubling_id, tripling_id}) {
        for (const std::string& authors : of_each(column(id)["waiting"], "authors")) {
            ++chores[authors];
        }
    }
    std::multiset<int> counts;
    for (const auto& [authors, count] : chores) {
        counts.insert(count);
    }
    EXPECT_THAT(counts, ElementsAre(1, 1, 2));
    mark();
    EXPECT_THAT(labels(doubling_id), ElementsAre("done", "done", "begun"));
}

TEST_F(ClassTable, FilesThatNameNoOneAreNeverTakenForOneAnother) {
    const auto first_version = [](const char* text) {
        Json work = work_json("", "", 12, {{doubling_id, text}});
        work["version"] = 1;
        return work.dump();
    };
    drop({{"Ana Roy/marelle-travail.json", first_version(good_f)},
          {"Bob Li.json", first_version(good_f)}});
    drop({{"marelle-travail.json", first_version("x = 1")}});
    drop({{"marelle-travail.json", first_version("x = 2")}});
    EXPECT_THAT(of_each(rows(), "name"),
                ElementsAre("Ana Roy", "Bob Li", "marelle-travail", "marelle-travail"));
}

TEST_F(ClassTable, ADamagedFileIsNamedAndChangesNothing) {
    const std::string whole = work_text("a", "Ana Roy", 12, {{doubling_id, good_f}});
    Json later = Json::parse(whole);
    later["version"] = 3;
    const Json reply = drop({{"cut.json", whole.substr(0, 60)},
                             {"later.json", later.dump()},
                             {"bad.json", work_text("a", "Ana Roy", 12, {{"../x", good_f}})},
                             {"grid.json", "[]"}});
    EXPECT_THAT(
        reply["problems"].get<std::vector<std::string>>(),
        ElementsAre(HasSubstr("cut.json: This work file is damaged"), HasSubstr("later version"),
                    HasSubstr("code/0/id"), HasSubstr("not work files: grid.json")));
    EXPECT_THAT(rows(), IsEmpty());
}

TEST_F(ClassTable, AnOwnExerciseWaitsForTheTeachersAndKeepsTheMarkProvisional) {
    const std::string halving =
        part("corr", "def hé(x): return x // 2") + part("tests", "assert hé(4) == 2");
    const Json loaded = call("load", Desk::found("mine", {{"exercise.py", halving}}));
    const std::string id = loaded["work_id"];
    EXPECT_EQ(id, "own-mine-h6h");
    drop({{"a.json",
           work_text("a", "Ana Roy", 12, {{doubling_id, good_f}, {id, "def hé(x): return 0"}})}});
    mark();
    type_mark(doubling_id, 0, "16");
    weigh(doubling_id, "1");
    weigh(id, "1");
    give_list("Ana Roy\n");
    EXPECT_THAT(labels(id), ElementsAre("not judged"));
    EXPECT_EQ(rows()[0]["points"], "16");
    EXPECT_EQ(on_roll("class.column")["text"], "\n");
    offer(halving);
    mark();
    EXPECT_EQ(on_roll("class.column")["text"], "8\n");
}

TEST_F(ClassTable, OneMarkIsHandedBackAndSaved) {
    drop({{"Ana Roy_7_assignsubmission_file/a.json",
           work_text("a", "ana", 12, {{doubling_id, good_f}, {tripling_id, good_g}})},
          {"Bob Li_8_assignsubmission_file/b.json",
           work_text("b", "Bob", 12, {{doubling_id, good_f}})}});
    give_list("Ana Roy\nBob Li\nEve Sol\n");
    mark();
    EXPECT_THAT(of_each(rows(), "points"), ElementsAre("", "", ""));
    weigh(doubling_id, "2");
    weigh(tripling_id, "1");
    type_mark(doubling_id, 0, "10");
    type_mark(tripling_id, 0, "17");
    type_mark(doubling_id, 1, "15");
    const Json saved = call("term.save");
    SetUp();
    call("term.open", saved);
    mark();
    EXPECT_EQ(on_roll("class.column")["text"], "12.25\n10\nAbs\n");
    const std::string worksheet =
        "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Ana Roy,,100\n";
    EXPECT_THAT(on_roll("class.table", {{"text", worksheet}})["worksheet"].get<std::string>(),
                HasSubstr("61.25"));
    const Json sheet = on_roll("class.sheets")["files"][0];
    EXPECT_EQ(sheet["path"], "Ana Roy_7_assignsubmission_file_feedback.html");
    EXPECT_THAT(
        sheet["text"].get<std::string>(),
        testing::AllOf(HasSubstr("12.25 / 20"), HasSubstr("weight 2"), Not(HasSubstr("Bob"))));
    EXPECT_THAT(on_roll("class.csv", {{"commas", true}})["text"].get<std::string>(),
                HasSubstr("\"Ana Roy\",2,12.25,"));
    call("term.open", call("term.save"));
    EXPECT_EQ(mark(), 0);
}

TEST_F(ClassTable, AFigureForAPupilWithNoFileSurvivesANewList) {
    drop({{"a.json", work_text("a", "Ana Roy", 12, {{doubling_id, good_f}})}});
    give_list("Ana Roy\nEve Sol\n");
    type_mark(doubling_id, 1, "9");
    give_list("Eve Sol\nAna Roy\n");
    EXPECT_EQ(column(doubling_id)["cells"][0]["points"], "9");
}

TEST(WorkFiles, AreHandInsOfOneExercise) {
    const Desk desk(Desk::doubling());
    Json pair = work_json("a", "Ana Roy", 19, {{doubling_id, good_f}});
    pair["partner"] = "Bob Li";
    pair["reports"] = {{{"id", doubling_id}, {"base64", to_base64("%PDF-")}}};
    const Json reply = desk.drop({{"a.json", pair.dump()},
                                  {"e.json", work_text("e", "Eve Sol", 19, {})},
                                  {"Gus Fay.py", bad_f}});
    EXPECT_EQ(reply["unfolded"][0]["base64"], to_base64("%PDF-"));
    EXPECT_THAT(desk.call("class.view")["notes"].dump(),
                HasSubstr("nothing for this exercise: Eve Sol"));
    const Json older =
        desk.drop({{"old.json", work_text("a", "Ana Roy", 12, {{doubling_id, bad_f}})}});
    EXPECT_THAT(older["notes"].dump(), HasSubstr("Saved before"));
    desk.mark();
    EXPECT_EQ(desk.rows().size(), 3);
    EXPECT_EQ(desk.line("Ana Roy")["status"], "passed");
    EXPECT_EQ(desk.line("Bob Li")["has_report"], true);
    EXPECT_EQ(desk.line("Gus Fay")["status"], "failed");
}

}  // namespace
}  // namespace marelle::marking
