#include "marking/classroom/versions.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "marking/hand_ins/answers.hpp"

namespace marelle::marking {
namespace {

bool is_readable_code(const Outline& file) {
    return file.is_python && !file.fault && !trim(file.text).empty();
}

bool is_only_a_window(const Outline& file) {
    return file.is_interface() && !file.is_solution();
}

/// True if `fresh` does the job that `old` did, under another name.
bool takes_over(const Outline& fresh, const Outline& old) {
    if (old.fault) {
        return fresh.fault || is_readable_code(fresh);
    }
    if (fresh.uses(old) || old.uses(fresh)) {
        return false;
    }
    return (fresh.is_solution() && old.is_solution()) || (fresh.is_report() && old.is_report()) ||
           (is_only_a_window(fresh) && is_only_a_window(old));
}

/// Takes out of the delivery the files that would cost the pupil code that can be read.
void refuse_damaged(Row& row, Delivery& delivery) {
    const Outlines& held = row.work->files;
    const bool has_code = std::any_of(held.begin(), held.end(), [](const Outline& file) {
        return is_readable_code(file) && !file.is_untouched;
    });
    std::erase_if(delivery.files, [&](const Outline& file) {
        const Outline* old = row.work->file_at(file.path);
        const bool is_empty = file.is_python && !is_readable_code(file) &&
                              (file.has_usual_name || (old != nullptr && is_readable_code(*old)));
        if (!has_code || !(file.fault || is_empty)) {
            return false;
        }
        if (old != nullptr) {
            delivery.repeated.insert(old->serial);
        }
        row.notes.push_back(
            Message("class.note.damaged")
                .with("file", file.path)
                .with("cause", file.fault ? file.fault->message : Message("class.note.empty")));
        return true;
    });
}

bool is_judged_on(Criterion::Kind kind, const Outline& file) {
    if (kind == Criterion::Kind::question) {
        return holds_answers(file);
    }
    return kind == Criterion::Kind::report ? file.is_report() : file.is_python;
}

Version version_of(const Classroom& room, const Row& row) {
    // A class that was just opened is not marked yet, but says what its marks were.
    const std::optional<Points> points = row.report           ? room.mark(row).proposed
                                         : row.judgement.mark ? std::nullopt
                                                              : row.saved_mark;
    return {row.work->files, row.chosen,
            points ? std::optional(TypedFigure{*points, room.scale.out_of}) : std::nullopt};
}

}  // namespace

bool deliver(Classroom& room, Row& row, Delivery delivery) {
    refuse_damaged(row, delivery);
    const Outlines& fresh = delivery.files;
    if (fresh.empty()) {
        return false;
    }
    row.earlier.push_back(version_of(room, row));
    std::erase_if(row.work->files, [&](const Outline& old) {
        return std::any_of(fresh.begin(), fresh.end(), [&](const Outline& file) {
            return file.path == old.path ||
                   ((old.fault || !delivery.repeated.contains(old.serial)) &&
                    takes_over(file, old));
        });
    });
    const bool has_other_code = std::any_of(fresh.begin(), fresh.end(), [&](const Outline& file) {
        return file.is_solution() && file.path != row.chosen;
    });
    for (Outline& file : delivery.files) {
        row.work->add({std::move(file)}, "+");
    }
    if (has_other_code || row.work->file_at(row.chosen) == nullptr) {
        row.chosen.clear();
    }
    renew(room, row);
    return true;
}

void restore_version(Classroom& room, Row& row, std::size_t rank) {
    if (row.work && rank < row.earlier.size()) {
        Version wanted = std::move(row.earlier[rank]);
        row.earlier.erase(row.earlier.begin() + static_cast<std::ptrdiff_t>(rank));
        row.earlier.push_back(version_of(room, row));
        row.work->files = std::move(wanted.files);
        row.chosen = std::move(wanted.chosen);
        renew(room, row);
    }
}

std::vector<const Outline*> files_not_in(const Outlines& files, const Outlines& others) {
    std::set<int> serials;
    for (const Outline& other : others) {
        serials.insert(other.serial);
    }
    std::vector<const Outline*> found;
    for (const Outline& file : files) {
        if (!serials.contains(file.serial)) {
            found.push_back(&file);
        }
    }
    return found;
}

std::int64_t basis_of(const Row& row, std::string_view key) {
    if (!row.work || key == "effort") {
        return 0;
    }
    // A sum, since the order of the files says nothing. It stays exact in any reader of JSON.
    constexpr std::uint64_t modulus = std::uint64_t{1} << 32;
    std::uint64_t sum = 0;
    for (const Outline& file : row.work->files) {
        if (key.empty() || is_judged_on(Criterion{std::string(key)}.kind(), file)) {
            sum += hash_of(digest_of(file));
        }
    }
    return static_cast<std::int64_t>(sum % modulus);
}

std::vector<std::string> outdated_figures(const Classroom& room, const Row& row) {
    std::vector<std::string> keys;
    const Judgement& judgement = row.judgement;
    for (const Criterion& criterion : room.scale.criteria) {
        const auto figure = judgement.figures.find(criterion.key);
        if (figure != judgement.figures.end() &&
            figure->second.basis != basis_of(row, criterion.key)) {
            keys.push_back(criterion.key);
        }
    }
    if (judgement.mark && judgement.mark->basis != basis_of(row, "")) {
        keys.emplace_back();
    }
    return keys;
}

}  // namespace marelle::marking
