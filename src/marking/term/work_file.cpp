#include "marking/term/work_file.hpp"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/overlap.hpp"
#include "marking/hand_ins/platforms.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view work_format = "marelle-workshop";
constexpr int work_version = 2;

struct WorkFile {
    /// All three are empty in version 1.
    std::string id;
    std::string name;
    std::string partner;
    /// The exercises that the partner had no part in.
    std::vector<std::string> solo;
    std::map<std::string, ExerciseWork> works;
    std::map<std::string, std::string> reports;
};

class WorkFileReader {
public:
    explicit WorkFileReader(const Json& json) : json_(json), fields_(json) {}

    /// `date` is that of a file which has none of its own.
    Result<WorkFile> read(std::int64_t date) && {
        if (fields_.text("format") != work_format) {
            return fail(Message("term.file.damaged"));
        }
        const int version = fields_.integer("version", 1, 1 << 30);
        if (version > work_version) {
            return fail(Message("term.file.newer"));
        }
        if (version > 1) {
            file_.id = fields_.text("pupil/id");
            file_.name = name("pupil/name");
            file_.partner = fields_.has("partner") ? name("partner") : "";
        }
        for_each_item("code", [this](const std::string& at) { read_code(at); });
        for_each_item("beside", [this](const std::string& at) { read_beside(at); });
        for_each_item("reports", [this](const std::string& at) { read_report(at); });
        for_each_item("solo", [this](const std::string& at) {
            file_.solo.push_back(fields_.text(at.substr(0, at.size() - 1)));
        });
        read_help();
        const std::int64_t saved = fields_.has("saved") ? time("saved") : date;
        for (auto& [id, work] : file_.works) {
            work.saved = saved;
            work.seal();
        }
        if (!fields_.first_wrong().empty()) {
            return fail(Message("term.file.field").with("field", fields_.first_wrong()));
        }
        return std::move(file_);
    }

private:
    void for_each_item(const std::string& list,
                       const std::function<void(const std::string&)>& read_item) {
        const int count = list == "code" || fields_.has(list) ? fields_.length(list) : 0;
        for (int rank = 0; rank < count; ++rank) {
            read_item(list + '/' + std::to_string(rank) + '/');
        }
    }

    std::string name(const std::string& path) {
        return excerpt(trim(fields_.text(path)), sheets::longest_name);
    }

    std::int64_t time(const std::string& path) {
        const std::int64_t date = date_in(
            replace_all(fields_.text(path).substr(0, sizeof "2000-01-01T00:00:00" - 1), "T", " "));
        if (date == 0) {
            fields_.blame(path);
        }
        return date;
    }

    ExerciseWork& work_at(const std::string& at) {
        constexpr std::size_t most_exercises = 200;
        const std::string id = fields_.text(at + "id");
        const auto is_allowed = [](char sign) {
            return is_ascii_letter(sign) || is_digit(sign) || sign == '-' || sign == '_';
        };
        if (id.empty() || !std::all_of(id.begin(), id.end(), is_allowed) ||
            file_.works.size() > most_exercises) {
            fields_.blame(at + "id");
        }
        return file_.works[id];
    }

    /// The versions come oldest first, so the last one stays.
    void read_code(const std::string& at) {
        std::vector<Entry> code(fields_.length(at + "files"));
        for (std::size_t rank = 0; rank < code.size(); ++rank) {
            const std::string file = at + "files/" + std::to_string(rank) + '/';
            code[rank] = {inner_path(fields_.text(file + "path")), fields_.text(file + "text")};
        }
        work_at(at).code = std::move(code);
    }

    std::string decoded(const Json& base64, const std::string& path) {
        std::optional<std::string> bytes =
            base64.is_string() ? from_base64(base64.get<std::string>()) : std::nullopt;
        if (!bytes) {
            fields_.blame(path);
        }
        return std::move(bytes).value_or("");
    }

    void read_beside(const std::string& at) {
        const Json::json_pointer place('/' + at + "files");
        if (!fields_.has(at + "files") || !json_[place].is_object()) {
            fields_.blame(at + "files");
            return;
        }
        for (const auto& file : json_[place].items()) {
            work_at(at).beside.push_back(
                {inner_path(file.key()), decoded(file.value(), at + "files")});
        }
    }

    void read_report(const std::string& at) {
        std::string bytes = decoded(fields_.text(at + "base64"), at + "base64");
        const std::string checksum = std::to_string(hash_of(bytes));
        work_at(at).beside.push_back({.path = "rapport.pdf", .checksum = checksum});
        file_.reports[checksum] = std::move(bytes);
    }

    /// Whether the file says that an exercise is done is never read: only the code can tell.
    void read_help() {
        constexpr double most_hints = 1000;
        if (!fields_.has("reached") || !json_["reached"].is_object()) {
            return;
        }
        for (const auto& item : json_["reached"].items()) {
            const std::vector<std::string_view> parts = split(item.key(), '/');
            if (parts.size() == 2 && item.value().is_number() && item.value() >= 1) {
                ExerciseWork& work = file_.works[std::string(parts[0])];
                const double count = parts[1] == "#model" ? 0 : item.value().get<double>();
                work.hints = static_cast<int>(std::min(work.hints + count, most_hints));
                work.has_seen_model |= parts[1] == "#model";
            }
        }
    }

    const Json& json_;
    JsonFields fields_;
    WorkFile file_;
};

Result<WorkFile> read_work_file(const Entry& entry) {
    constexpr int most_values = 200'000;
    if (entry.fault) {
        return fail(*entry.fault);
    }
    const Json json = parse_json(entry.bytes, most_values);
    return WorkFileReader(json).read(date_in(entry.path));
}

std::string key_of_name(std::string_view name) {
    Words words = name_words(name);
    std::sort(words.begin(), words.end());
    std::string key;
    for (const std::string& word : words) {
        key += ' ' + word;
    }
    return key;
}

/// A file that names no one has its own name, or else that of a folder in which it is alone.
Portfolio portfolio_by_path(const std::string& path, bool is_alone, std::string_view bytes) {
    const std::string_view stem = stem_of(extension_of(path) == ".txt" ? stem_of(path) : path);
    const std::string_view above = folder_of(path).substr(0, folder_of(path).size() - 1);
    const std::string_view folder = use_of(above) == Use::zip ? stem_of(above) : base_name(above);
    const bool is_nameless = owner_in(any_exercise(), stem).words.empty();
    if (is_nameless && is_alone && is_personal(any_exercise(), folder)) {
        return {std::string(work_file_id) + path, {.pupil = std::string(folder)}};
    }
    // Everybody's file may have been called so, and only its content tells it from another.
    return {std::string(work_file_id) + (is_nameless ? std::to_string(hash_of(bytes)) : path),
            {.pupil = std::string(stem)}};
}

/// A pupil who opens a friend's file and renames it keeps its id, so the name counts too.
std::vector<Portfolio> portfolios_by_name(const WorkFile& file) {
    const std::string key = std::string(work_file_id) + file.id + key_of_name(file.name);
    std::vector<Portfolio> pair{{key, {file.name, key}}};
    if (!file.partner.empty() && !is_same_name(file.partner, file.name)) {
        pair.push_back({key + " &" + key_of_name(file.partner), {file.partner}});
        pair[1].notes = {Message("term.note.partner").with("name", file.name)};
    }
    return pair;
}

/// Gives the platform's name and number to the one of the `pupils` who handed the file in.
void tell_sender(std::vector<Portfolio>& pupils, const Exported& sender, bool is_named) {
    const bool is_anonymous = sender.pupil.ends_with(' ' + sender.id);
    const auto is_sender = [&](const Portfolio& each) {
        return !is_named || is_anonymous || names_pupil(sender.pupil, each.owner.pupil) ||
               names_pupil(each.owner.pupil, sender.pupil);
    };
    const auto found = std::find_if(pupils.begin(), pupils.end(), is_sender);
    if (found == pupils.end()) {
        pupils[0].notes.push_back(Message("class.note.matched").with("name", sender.pupil));
        return;
    }
    found->key = is_named ? found->key : std::string(work_file_id) + "sent by " + sender.id;
    found->owner = {sender.pupil, sender.id, sender.is_moodle};
}

}  // namespace

void ExerciseWork::seal() {
    std::string listing;
    for (const std::vector<Entry>* files : {&code, &beside}) {
        for (const Entry& file : *files) {
            listing += file.path + ' ' + std::to_string(hash_of(file.bytes)) + file.checksum + '\n';
        }
    }
    digest = hash_of(listing);
}

bool is_work_file(const Entry& entry) {
    const bool is_unread = entry.fault || trim(entry.bytes).empty();
    return may_be_work_file(entry.path) && use_of(entry.path) != Use::skip &&
           (is_unread
                ? names_pupil(base_name(entry.path), "marelle")
                : entry.bytes.find('"' + std::string(work_format) + '"') != std::string::npos);
}

WorkFiles take_work_files(const std::string& name, std::vector<Entry>& entries) {
    std::map<std::string, int> counts;
    for (const Entry& entry : entries) {
        counts[std::string(folder_of(entry.path))] += int{is_work_file(entry)};
    }
    WorkFiles found;
    for (Entry& entry : entries) {
        if (!is_work_file(entry)) {
            if (may_be_work_file(entry.path) && entry.bytes.size() > limits::data_bytes) {
                entry = {entry.path, "", file_too_large(limits::data_bytes)};
            }
            continue;
        }
        Result<WorkFile> file = read_work_file(entry);
        if (!file) {
            entry = {entry.path, "", file.error(), true};
            continue;
        }
        const std::string path = to_utf8((name.empty() ? "" : name + '/') + entry.path);
        const bool is_alone = counts[std::string(folder_of(entry.path))] == 1;
        std::vector<Portfolio> pupils =
            file->name.empty() ? std::vector{portfolio_by_path(path, is_alone, entry.bytes)}
                               : portfolios_by_name(*file);
        if (const std::optional<Exported> sender = exported_as(path);
            sender && !sender->id.empty()) {
            tell_sender(pupils, *sender, !file->name.empty());
        }
        for (Portfolio& each : pupils) {
            each.owner.origin = to_utf8(entry.path);
            each.works = file->works;
            for (const std::string& id : file->solo) {
                if (&each != &pupils.front()) {
                    each.works.erase(id);
                }
            }
            found.portfolios.push_back(std::move(each));
        }
        found.reports.merge(file->reports);
        entry = {".taken"};
    }
    return found;
}

std::vector<Error> leftovers_of(const std::vector<Entry>& entries) {
    constexpr std::size_t most_named = 10;
    std::vector<Error> problems;
    std::vector<Message> others;
    for (const Entry& entry : entries) {
        const std::string path = to_utf8(entry.path);
        if (entry.fault && (entry.is_folder || use_of(path) == Use::zip)) {
            problems.push_back(
                {Message("class.about").with("name", path).with("note", entry.fault->message)});
        } else if (use_of(path) != Use::skip && others.size() <= most_named) {
            others.push_back(verbatim(others.size() < most_named ? path : "…"));
        }
    }
    if (!others.empty()) {
        problems.push_back({Message("term.left_out").with("files", std::move(others))});
    }
    return problems;
}

std::string id_in_work_files(const Exercise& exercise) {
    return exercise.is_built_in ? exercise.name : work_id(exercise);
}

const Exercise& any_exercise() {
    static const Exercise exercise = [] {
        const Message title("term.title");
        return Exercise{.name = "term",
                        .module = "marelle",
                        .title = {title.text(Language::french), title.text(Language::english)},
                        .functions = {Function()}};
    }();
    return exercise;
}

}  // namespace marelle::marking
