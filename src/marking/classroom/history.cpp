#include "marking/classroom/history.hpp"

#include <algorithm>
#include <utility>

namespace marelle::marking {
namespace {

/// Each state holds all the code of the class, so a heavy class has fewer steps.
constexpr std::size_t most_steps = 30;
constexpr std::size_t most_kept_bytes = std::size_t{64} << 20;

std::size_t weight_of(const Classroom& room) {
    std::size_t bytes = 1;
    for (const Row& row : room.rows) {
        for (const Outline* file : all_files_of(row)) {
            bytes += sizeof(Outline) + file->text.size();
        }
    }
    return bytes;
}

void travel(Classroom& room, std::deque<Classroom>& from, std::deque<Classroom>& to) {
    if (!from.empty()) {
        // Numbers are never given twice, since a front end may still hold some.
        from.back().counter = room.counter;
        to.push_back(std::exchange(room, std::move(from.back())));
        from.pop_back();
    }
}

}  // namespace

void History::remember(Classroom before) {
    const std::size_t most =
        std::clamp<std::size_t>(most_kept_bytes / weight_of(before), 1, most_steps);
    past_.push_back(std::move(before));
    while (past_.size() > most) {
        past_.pop_front();
    }
    future_.clear();
}

void History::undo(Classroom& room) {
    travel(room, past_, future_);
}

void History::redo(Classroom& room) {
    travel(room, future_, past_);
}

void History::write_through(const Classroom& room, const Row& row,
                            const std::function<void(Row&)>& write) {
    const auto has_edition = [&row](const Row& other) { return other.edition == row.edition; };
    const bool is_alone = std::count_if(room.rows.begin(), room.rows.end(), has_edition) == 1;
    for_each([&](Classroom& state) {
        // A class list gives the same work a new row.
        const auto same_work = std::find_if(state.rows.begin(), state.rows.end(), has_edition);
        if (Row* same = state.find(row.number)) {
            write(*same);
        } else if (is_alone && same_work != state.rows.end()) {
            write(*same_work);
        }
    });
}

void History::for_each(const std::function<void(Classroom&)>& change) {
    std::for_each(past_.begin(), past_.end(), change);
    std::for_each(future_.begin(), future_.end(), change);
}

}  // namespace marelle::marking
