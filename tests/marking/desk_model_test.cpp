// Random days at the teacher's desk, against a model in which nothing disappears or changes owner.

#include <array>
#include <random>
#include <set>

#include "marking/desk.hpp"

namespace marelle::marking {
namespace {

constexpr std::array senders{"Ana Roy", "Bob Li", "Eve Sol", "Gus Fay", "Ida Vey", "Tom Paz"};

/// Every version of every file has a text of its own, which thus stands for it.
struct ModelRow {
    int id = 0;
    std::string name;
    /// By sender, the file that counts; and all those that were ever received.
    std::map<std::size_t, std::string> files;
    std::set<std::string> kept;
    std::map<std::string, std::string> mends;
    std::map<std::string, std::string> drafts;
    std::string comment;
    /// In tenths of the criterion, with the files that it was typed for.
    std::optional<std::pair<int, std::map<std::size_t, std::string>>> figure;
};

struct ModelClass {
    std::vector<ModelRow> rows;
    std::set<std::string> received;
    int worth = 10;
};

class Day {
public:
    explicit Day(unsigned seed) : random_(seed) {
        desk_.change("worth", {{"key", "function f"}, {"text", "10"}});
        for (int count = 0; count < 3; ++count) {
            online_.push_back(fresh_code());
        }
        reopen();
        drop();
    }

    void step() {
        constexpr std::array steps{&Day::drop,    &Day::drop,   &Day::mend,   &Day::draft,
                                   &Day::comment, &Day::figure, &Day::rename, &Day::merge,
                                   &Day::remove,  &Day::worth,  &Day::undo,   &Day::undo,
                                   &Day::redo,    &Day::reopen, &Day::correct};
        const std::size_t rank = now_.rows.size() < 2 ? 0 : pick(steps.size());
        SCOPED_TRACE("step " + std::to_string(rank));
        (this->*steps.at(rank))();
        check();
    }

private:
    std::size_t pick(std::size_t count) { return random_() % count; }
    std::string fresh_text() { return "text " + std::to_string(++counter_) + '.'; }
    std::string fresh_code() { return "def f(x): return " + std::to_string(++counter_) + '\n'; }
    ModelRow& any_row() { return now_.rows[pick(now_.rows.size())]; }

    void remember(ModelClass before) {
        past_.push_back(std::move(before));
        future_.clear();
    }

    /// What is typed is in no step: undoing keeps it.
    void type(int id, const std::function<void(ModelRow&)>& write) {
        const auto write_in = [&](ModelClass& state) {
            for (ModelRow& row : state.rows) {
                if (row.id == id) {
                    write(row);
                }
            }
        };
        write_in(now_);
        std::for_each(past_.begin(), past_.end(), write_in);
        std::for_each(future_.begin(), future_.end(), write_in);
    }

    /// One of the row's files, as the page sees it.
    Json any_file(const ModelRow& row) {
        const Json files = desk_.pupil(row.name).at("files");
        return files[pick(files.size())];
    }

    ModelRow* row_with(std::size_t sender) {
        const auto found = std::find_if(now_.rows.begin(), now_.rows.end(),
                                        [sender](auto& row) { return row.files.contains(sender); });
        return found == now_.rows.end() ? nullptr : &*found;
    }

    /// Moodle's whole zip, in which some files are new, and one may be damaged.
    void drop() {
        if (online_.size() < senders.size() && pick(2) == 0) {
            online_.push_back(fresh_code());
        }
        online_[pick(online_.size())] = fresh_code();
        const std::size_t damaged = pick(3 * senders.size());
        ModelClass before = now_;
        Desk::Files files;
        for (std::size_t sender = 0; sender < online_.size(); ++sender) {
            const std::string folder =
                senders.at(sender) + ('_' + std::to_string(sender + 1)) + "_assignsubmission_file/";
            const std::string& code = online_[sender];
            ModelRow* row = row_with(sender);
            if (sender == damaged && row != nullptr) {
                files.emplace_back(folder + "f.zip", "");
                continue;
            }
            files.emplace_back(folder + "f.py", code);
            if (now_.received.insert(code).second) {
                row = row != nullptr
                          ? row
                          : &now_.rows.emplace_back(ModelRow{++counter_, senders.at(sender)});
                row->files[sender] = code;
                row->kept.insert(code);
            }
        }
        if (desk_.drop(files, "export (" + std::to_string(++counter_) + ").zip").at("has_news") ==
            true) {
            remember(std::move(before));
        }
    }

    void mend() {
        remember(now_);
        ModelRow& row = any_row();
        const Json file = any_file(row);
        const std::string original = file["original"];
        row.mends[original] = fresh_code();
        row.drafts.erase(original);
        desk_.edit(row.name, "mend", {{"key", file["path"]}, {"text", row.mends[original]}});
    }

    void draft() {
        const ModelRow& row = any_row();
        const Json file = any_file(row);
        const std::string original = file["original"];
        const std::string text = fresh_code();
        desk_.edit(row.name, "draft", {{"serial", file["serial"]}, {"text", text}});
        type(row.id, [&](ModelRow& each) {
            if (each.kept.contains(original)) {
                each.drafts[original] = text;
            }
        });
    }

    void comment() {
        const ModelRow& row = any_row();
        const std::string text = fresh_text();
        desk_.edit(row.name, "comment", {{"text", text}});
        type(row.id, [&](ModelRow& each) { each.comment = text; });
    }

    void figure() {
        const ModelRow& row = any_row();
        const std::pair typed(now_.worth == 0 ? 0 : static_cast<int>(pick(11)), row.files);
        desk_.edit(
            row.name, "figure",
            {{"key", "function f"}, {"text", std::to_string(typed.first * now_.worth / 10)}});
        type(row.id, [&](ModelRow& each) { each.figure = typed; });
    }

    void rename() {
        remember(now_);
        ModelRow& row = any_row();
        const std::string name = fresh_text();
        desk_.edit(std::exchange(row.name, name), "rename", {{"text", name}});
    }

    void merge() {
        remember(now_);
        const ModelRow source = now_.rows.back();
        now_.rows.pop_back();
        ModelRow& row = any_row();
        desk_.edit(source.name, "merge", {{"into", desk_.line(row.name)["row"]}});
        row.files.insert(source.files.begin(), source.files.end());
        row.kept.insert(source.kept.begin(), source.kept.end());
        row.mends.insert(source.mends.begin(), source.mends.end());
        row.drafts.insert(source.drafts.begin(), source.drafts.end());
        row.comment += (row.comment.empty() || source.comment.empty() ? "" : "\n") + source.comment;
        row.figure = row.figure ? row.figure : source.figure;
    }

    void remove() {
        remember(now_);
        desk_.edit(now_.rows.front().name, "remove");
        now_.rows.erase(now_.rows.begin());
    }

    void worth() {
        remember(now_);
        now_.worth = 10 * static_cast<int>(pick(3));
        desk_.change("worth", {{"key", "function f"}, {"text", std::to_string(now_.worth)}});
    }

    void travel(const std::string& change, std::vector<ModelClass>& from,
                std::vector<ModelClass>& to) {
        desk_.change(change);
        if (!from.empty()) {
            to.push_back(std::exchange(now_, from.back()));
            from.pop_back();
        }
    }
    void undo() { travel("undo", past_, future_); }
    void redo() { travel("redo", future_, past_); }

    void reopen() {
        desk_.reopen();
        past_.clear();
        future_.clear();
    }

    void correct() {
        desk_.correct(Desk::doubling("assert f(5) == 10  # " + fresh_text()));
        past_.clear();
        future_.clear();
    }

    void check_shown(const ModelRow& row) const {
        const Json pupil = desk_.pupil(row.name);
        std::set<std::array<std::string, 3>> shown;
        for (const Json& file : pupil["files"]) {
            shown.insert(std::array<std::string, 3>{file["original"], file["text"], file["draft"]});
        }
        std::set<std::array<std::string, 3>> expected;
        for (const auto& [sender, code] : row.files) {
            const std::string text = row.mends.contains(code) ? row.mends.at(code) : code;
            expected.insert(
                std::array{code, text, row.drafts.contains(code) ? row.drafts.at(code) : text});
        }
        EXPECT_EQ(shown, expected) << row.name;
        EXPECT_EQ(pupil["comment"], row.comment) << row.name;
        EXPECT_EQ(pupil["scores"][0]["given"],
                  row.figure ? std::to_string(row.figure->first * now_.worth / 10) : "");
        EXPECT_EQ(pupil["outdated"].size(), row.figure && row.figure->second != row.files ? 1 : 0);
    }

    static void check_saved(const ModelRow& row, const Json& saved) {
        Json versions = saved["earlier"];
        versions.push_back(saved["work"]);
        std::set<std::string> kept;
        for (const Json& version : versions) {
            for (const Json& file : version["files"]) {
                kept.insert(file["text"].get<std::string>());
            }
        }
        EXPECT_EQ(kept, row.kept) << row.name;
        EXPECT_EQ(saved["mended"].size(), row.mends.size()) << row.name;
        EXPECT_EQ(saved["drafts"].size(), row.drafts.size()) << row.name;
    }

    void check() const {
        const Json saved = Json::parse(desk_.call("class.save")["text"].get<std::string>());
        ASSERT_EQ(saved["rows"].size(), now_.rows.size());
        for (const ModelRow& row : now_.rows) {
            check_shown(row);
            for (const Json& each : saved["rows"]) {
                if (each["name"] == row.name) {
                    check_saved(row, each);
                }
            }
        }
    }

    std::mt19937 random_;
    int counter_ = 0;
    Desk desk_{Desk::doubling()};
    /// What each sender has in Moodle at present.
    std::vector<std::string> online_;
    ModelClass now_;
    std::vector<ModelClass> past_;
    std::vector<ModelClass> future_;
};

TEST(TheDesk, LosesNothingAndChangesNoOwnerWhateverTheTeacherDoes) {
    for (unsigned seed = 1; seed <= 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Day day(seed);
        for (int count = 0; count < 28 && !HasFailure(); ++count) {
            day.step();
        }
    }
}

}  // namespace
}  // namespace marelle::marking
