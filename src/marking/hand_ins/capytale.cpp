#include "marking/hand_ins/capytale.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/hand_ins/neighbours.hpp"

namespace marelle::marking {
namespace {

/// `Le Gall Zoé` and `le-gall_zoe` give the same, and `le-gall_zoe(1)` that with a 1.
std::string letters_of(std::string_view name) {
    return replace_all(joined(name_words(name)), " ", "");
}

/// The pupils of the lines such as `2/30 : ROY Ana (1G3) : rendu`, by the `letters_of` their file.
/// Namesakes' files are numbered in the order of those lines, from the second.
/// Capytale writes them in `utils/archiveBuilder/builder.ts`.
std::map<std::string, Submission> pupils_in(const Outline& report) {
    std::map<std::string, Submission> pupils;
    if (base_name(report.path) != "rapport.txt" || !report.data) {
        return pupils;
    }
    const std::string text = to_utf8(report.data->bytes);
    std::map<std::string, int> counts;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t start = line.find(" : ");
        const std::size_t end = line.find(") : ");
        const std::size_t bracket = line.rfind(" (", end);
        if (text.starts_with("Archive cr") && start < bracket && bracket < end &&
            end < line.size()) {
            const std::string name(line.substr(start + 3, bracket - start - 3));
            const std::string tagged(line.substr(start + 3, end - start - 2));
            const int rank = counts[letters_of(name)]++;
            const int twin = counts[tagged]++;
            pupils[letters_of(name) + (rank > 0 ? std::to_string(rank) : "")] = {
                name, tagged + (twin > 0 ? std::to_string(twin + 1) : ""), false, report.origin};
        }
    }
    return pupils;
}

void take_export(const Exercise& exercise, const std::string& folder,
                 std::map<std::string, Submission> pupils, Outlines& files, Sharing& sharing) {
    Outlines given;
    for (Outline& file : std::exchange(files, {})) {
        if (!file.path.starts_with(folder)) {
            files.push_back(std::move(file));
            continue;
        }
        file.path.erase(0, folder.size());
        const std::size_t slash = file.path.find('/');
        const bool is_loose = slash == std::string::npos;
        const auto pupil =
            pupils.find(letters_of(is_loose ? stem_of(file.path) : file.path.substr(0, slash)));
        file.path.erase(0, is_loose || pupil == pupils.end() ? 0 : slash + 1);
        (pupil == pupils.end() ? given : pupil->second.files).push_back(std::move(file));
    }
    for (auto& [letters, work] : pupils) {
        add_servants(exercise, work, given);
        sharing.works.push_back(std::move(work));
    }
    // A solution that is no listed pupil's must not vanish in silence.
    std::copy_if(given.begin(), given.end(), std::back_inserter(sharing.left_out),
                 [](const Outline& file) { return file.is_solution() || file.fault; });
}

}  // namespace

void take_capytale(const Exercise& exercise, Outlines& files, Sharing& sharing) {
    for (const Outline& report : Outlines(files)) {
        if (std::map<std::string, Submission> pupils = pupils_in(report); !pupils.empty()) {
            take_export(exercise, std::string(folder_of(report.path)), std::move(pupils), files,
                        sharing);
        }
    }
}

}  // namespace marelle::marking
