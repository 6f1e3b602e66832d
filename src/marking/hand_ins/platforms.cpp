#include "marking/hand_ins/platforms.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// A file's or a folder's name, cut at its underscores.
struct Name {
    std::string_view whole;
    std::vector<std::string_view> parts = split(whole, '_');

    std::size_t start_of(std::size_t rank) const {
        return rank < parts.size() ? static_cast<std::size_t>(parts[rank].data() - whole.data())
                                   : whole.size() + 1;
    }
    std::string before(std::size_t rank) const {
        return std::string(whole.substr(0, std::max<std::size_t>(start_of(rank), 1) - 1));
    }
    std::string from(std::size_t rank) const {
        return std::string(whole.substr(std::min(start_of(rank), whole.size())));
    }
};

bool is_number(std::string_view text) {
    return !text.empty() && text.size() < 19 && made_of(text, "0123456789");
}

/// `Ana Roy_123_assignsubmission_file`, then the file's name unless it is a folder.
std::optional<Exported> from_moodle(const Name& name, std::size_t rank) {
    if (name.parts[rank] != "assignsubmission") {
        return std::nullopt;
    }
    // The group of those who are in no group has no number.
    const bool has_id = rank > 1 && is_number(name.parts[rank - 1]);
    Exported file{.pupil = name.before(rank - int{has_id}),
                  .id = std::string(has_id ? name.parts[rank - 1] : ""),
                  .is_moodle = has_id,
                  .path = name.from(rank + 2)};
    file.pupil += lower_case(file.pupil) == "participant" ? ' ' + file.id : "";
    return file;
}

/// `Title_aroy_attempt_2026-01-02-10-00-00`, then `_` and the file's name, or `.txt`.
std::optional<Exported> from_blackboard(const Name& name, std::size_t rank) {
    constexpr std::size_t date_length = 19;
    const std::string rest = name.from(rank + 1);
    const std::string date = rest.substr(0, date_length);
    if (rank < 2 || !is_among(lower_case(name.parts[rank]), "attempt tentative") ||
        rest.size() <= date_length || !made_of(date, "0123456789-")) {
        return std::nullopt;
    }
    return Exported{.pupil = std::string(name.parts[rank - 1]),
                    .id = name.before(rank),
                    .path = date + '/' + rest.substr(date_length + 1),
                    .is_receipt = rest == date + ".txt"};
}

/// `royana_LATE_123_4567_` or `anon_x7Yz2_4567_`, then the file's name, with `-1` if it came again.
std::optional<Exported> from_canvas(const Name& name, std::size_t rank) {
    const std::string_view user = name.parts[rank];
    const std::string_view upload = rank + 1 < name.parts.size() ? name.parts[rank + 1] : "";
    const bool is_anonymous = name.parts[rank - 1] == "anon";
    const std::string pupil = name.before(rank - int{name.parts[rank - 1] == "LATE"});
    const bool is_typed = upload == "text.html" || upload == "link.html";
    // Three digits at least, so that `binero_2026_10_12_bis.py` is not taken for an export.
    const bool is_upload = is_number(upload) && upload.size() > 2 && rank + 2 < name.parts.size();
    if (!(is_upload || is_typed) ||
        !(is_anonymous || (is_number(user) && pupil == lower_case(pupil)))) {
        return std::nullopt;
    }
    std::string path = name.from(is_typed ? rank + 1 : rank + 2);
    const std::size_t dot = std::min(path.rfind('.'), path.size());
    if (const std::size_t dash = path.rfind('-', dot);
        dash < dot && dot - dash <= 3 && is_number(path.substr(dash + 1, dot - dash - 1))) {
        path.erase(dash, dot - dash);
    }
    return Exported{.pupil = is_anonymous ? "anon " + std::string(user) : pupil,
                    .id = std::string(user),
                    .path = path,
                    .upload = to_integer(upload).value_or(0)};
}

/// The full name at the top of a receipt; empty if there is none.
std::string name_in_receipt(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::size_t colon = line.find(':');
    const std::size_t bracket = line.rfind('(');
    return colon < bracket && bracket < line.size()
               ? std::string(trim(line.substr(colon + 1, bracket - colon - 1)))
               : "";
}

}  // namespace

std::optional<Exported> exported_as(std::string_view path) {
    for (const std::string_view part : split(path, '/')) {
        const Name name{part};
        const auto end = static_cast<std::size_t>(part.data() - path.data()) + part.size();
        for (const auto platform : {from_moodle, from_blackboard, from_canvas}) {
            for (std::size_t rank = 1; rank < name.parts.size(); ++rank) {
                if (std::optional<Exported> file = platform(name, rank)) {
                    file->path += path.substr(end + int{file->path.empty() && end < path.size()});
                    return file;
                }
            }
        }
    }
    return std::nullopt;
}

bool is_receipt(std::string_view path) {
    return path.ends_with(".txt") && exported_as(path).value_or(Exported()).is_receipt;
}

std::vector<Submission> take_exported(const Exercise& exercise, Outlines& files) {
    std::map<std::string, Submission> works;
    std::vector<std::pair<Exported, Outline>> exported;
    for (Outline& file : std::exchange(files, {})) {
        if (std::optional<Exported> as = exported_as(file.path)) {
            exported.emplace_back(std::move(*as), std::move(file));
        } else {
            files.push_back(std::move(file));
        }
    }
    std::stable_sort(exported.begin(), exported.end(), [](const auto& left, const auto& right) {
        return left.first.upload > right.first.upload;
    });
    for (auto& [as, file] : exported) {
        const Submission first{as.pupil, as.id, as.is_moodle, file.origin};
        Submission& work = works.try_emplace(as.pupil + '/' + as.id, first).first->second;
        if (const std::string name = as.is_receipt ? name_in_receipt(file.text) : "";
            !name.empty()) {
            work.pupil = name;
        }
        file.path = as.path;
        file.is_set_aside = as.upload > 0 && work.file_at(as.path) != nullptr;
        if (!as.is_receipt && !base_name(as.path).empty()) {
            work.add({std::move(file)}, std::to_string(as.upload));
        }
    }
    std::vector<Submission> list;
    for (auto& [key, work] : works) {
        survey(exercise, work.files);
        list.push_back(std::move(work));
    }
    return list;
}

}  // namespace marelle::marking
