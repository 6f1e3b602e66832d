#include "marking/hand_ins/neighbours.hpp"

#include <algorithm>
#include <iterator>

#include "base/unicode.hpp"
#include "marking/hand_ins/answers.hpp"
#include "marking/hand_ins/overlap.hpp"
#include "marking/hand_ins/platforms.hpp"

namespace marelle::marking {
namespace {

/// True if `helper` is a module of `file`, and too far from a solution to be another pupil's.
bool helps(const Exercise& exercise, const Outline& helper, const Outline& file) {
    const int weight = file.has_usual_name ? 1 : 2;
    return file.uses(helper) && !helper.has_usual_name &&
           weight * helper.written < std::ssize(exercise.functions);
}

/// True for a report, a window or answers that lies beside `main`, and is no other solution's.
bool goes_with(const Exercise& exercise, const Outline& file, const Outline& main,
               const Outlines& neighbours) {
    const bool is_answers = !exercise.questions.empty() && holds_answers(file);
    if (!file.is_report() && !is_answers && !(file.is_interface() && file.written == 0)) {
        return false;
    }
    const auto closeness = [&](const Outline& code) {
        return likeness(file, owner_in(exercise, stem_of(code.path)).words);
    };
    const auto is_closer = [&](const Outline& rival) {
        return rival.is_solution() && closeness(rival) > closeness(main);
    };
    return main.has_usual_name ||
           (closeness(main) > 0 && std::none_of(neighbours.begin(), neighbours.end(), is_closer));
}

}  // namespace

bool serves(const Exercise& exercise, const Outline& other, const Outline& file) {
    return helps(exercise, other, file) || (other.data && names_file(file.text, other.path)) ||
           (other.uses(file) && file.is_solution() && (other.written == 0 || other.is_interface()));
}

void add_servants(const Exercise& exercise, Submission& work, const Outlines& neighbours) {
    for (std::size_t next = 0; next < work.files.size(); ++next) {
        for (const Outline& other : neighbours) {
            if (serves(exercise, other, work.files[next]) && work.file_at(other.path) == nullptr) {
                work.files.push_back(other);
            }
        }
    }
}

Submission work_of_file(const Exercise& exercise, const Entry& file, const Outlines& neighbours) {
    Submission work{.pupil = to_utf8(stem_of(file.path)),
                    .files = outlines_of(exercise, {file}, true)};
    const Outline main = work.files.front();
    Outlines others = neighbours;
    std::erase_if(others, [&main](const Outline& other) { return other.origin == main.origin; });
    if (exported_as(main.origin)) {
        Outlines files = others;
        files.push_back(main);
        for (Submission& exported : take_exported(exercise, files)) {
            const auto is_main = [&main](const Outline& each) {
                return each.origin == main.origin;
            };
            if (std::any_of(exported.files.begin(), exported.files.end(), is_main)) {
                work = std::move(exported);
            }
        }
    }
    if (work.id.empty()) {
        std::copy_if(
            others.begin(), others.end(), std::back_inserter(work.files),
            [&](const Outline& other) { return goes_with(exercise, other, main, others); });
        add_servants(exercise, work, others);
    }
    for (Outline& each : work.files) {
        each.is_set_aside = each.origin != main.origin;
    }
    return work;
}

std::size_t likeness(const Outline& file, const Words& name) {
    return overlap_of(name_words(stem_of(file.path)), name).is_whole ? name.size() : 0;
}

}  // namespace marelle::marking
