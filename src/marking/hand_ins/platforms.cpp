#include "marking/hand_ins/platforms.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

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

/// `Ana Roy_123_assignsubmission_file`, then the file's name unless it is a folder, as Moodle's
/// `mod/assign/classes/downloader.php` writes it.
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
/// The form is that of published scripts that read Blackboard's exports.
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
/// Canvas writes it in `lib/content_zipper.rb`.
std::optional<Exported> from_canvas(const Name& name, std::size_t rank) {
    const std::string_view user = name.parts[rank];
    const std::string_view upload = rank + 1 < name.parts.size() ? name.parts[rank + 1] : "";
    const bool is_anonymous = name.parts[rank - 1] == "anon";
    const std::string pupil = name.before(rank - int{name.parts[rank - 1] == "LATE"});
    const bool is_typed = upload == "text.html" || upload == "link.html";
    // A number of one or two digits, or a year, is part of a date: `tp_12_10_2026_roy.py`, or the
    // school year of `nsi_2026_2027_rendus`.
    const auto may_be_year = [](std::string_view part) {
        return part.size() == 4 && part.starts_with("20");
    };
    const bool is_year = may_be_year(upload) && (user.size() <= 2 || may_be_year(user));
    const bool is_upload =
        is_number(upload) && upload.size() > 2 && !is_year && rank + 2 < name.parts.size();
    if (!(is_upload || is_typed) ||
        !(is_anonymous || (is_number(user) && pupil == lower_case(pupil)))) {
        return std::nullopt;
    }
    return Exported{.pupil = is_anonymous ? "anon " + std::string(user) : pupil,
                    .id = std::string(user),
                    .path = name.from(is_typed ? rank + 1 : rank + 2),
                    .upload = to_integer(upload).value_or(0)};
}

/// `path` without the `-1` that Canvas adds to a file that comes again.
std::string uncounted(std::string path) {
    const std::size_t dot = std::min(path.rfind('.', path.find('/')), path.size());
    const std::size_t dash = path.rfind('-', dot);
    const bool is_counted =
        dash < dot && dot - dash <= 3 && is_number(path.substr(dash + 1, dot - dash - 1));
    return is_counted ? path.erase(dash, dot - dash) : path;
}

using Export = std::vector<std::pair<Exported, Outline>>;

/// The path that the pupil gave. `exo-1.py` beside `exo-2.py` is a part, but beside `exo.py`, or
/// alone, it is that file again.
std::string own_path_of(const Exported& file, const Export& all) {
    const std::string first = uncounted(file.path);
    bool has_sibling = false;
    for (const auto& [other, outline] : all) {
        if (other.id == file.id && other.path == first) {
            return first;
        }
        has_sibling |=
            other.id == file.id && other.path != file.path && uncounted(other.path) == first;
    }
    return has_sibling ? file.path : first;
}

/// The full name at the top of a receipt: `Name: Ana Roy (aroy)`.
std::optional<std::string> name_in_receipt(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::size_t colon = line.find(':');
    const std::size_t bracket = line.rfind('(');
    const bool has_both = colon < bracket && bracket < line.size();
    const std::string name(has_both ? trim(line.substr(colon + 1, bracket - colon - 1)) : "");
    return name.empty() ? std::nullopt : std::optional(name);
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

std::vector<Submission> take_exported(const Exercise& exercise, Outlines& files) {
    // Canvas gives each file a number of its own, so one that two files bear is something else.
    std::map<std::int64_t, std::set<std::string>> bearers;
    Export exported;
    for (const Outline& file : files) {
        if (const std::optional<Exported> as = exported_as(file.path); as && as->upload > 0) {
            bearers[as->upload].insert(as->path.substr(0, as->path.find('/')));
        }
    }
    for (Outline& file : std::exchange(files, {})) {
        std::optional<Exported> as = exported_as(file.path);
        if (as && bearers[as->upload].size() <= 1) {
            exported.emplace_back(std::move(*as), std::move(file));
        } else {
            files.push_back(std::move(file));
        }
    }
    std::map<std::string, Submission> works;
    std::stable_sort(exported.begin(), exported.end(), [](const auto& left, const auto& right) {
        return left.first.upload > right.first.upload;
    });
    for (auto& [as, file] : exported) {
        const Submission first{as.pupil, as.id, as.is_moodle, file.origin};
        Submission& work = works.try_emplace(as.pupil + '/' + as.id, first).first->second;
        file.path = as.upload > 0 ? own_path_of(as, exported) : as.path;
        file.is_set_aside = as.upload > 0 && work.file_at(file.path) != nullptr;
        if (as.is_receipt && file.data) {
            work.pupil = name_in_receipt(to_utf8(file.data->bytes)).value_or(work.pupil);
        } else if (!base_name(as.path).empty()) {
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
