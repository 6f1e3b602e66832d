#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace marelle::binero {

/// The cells in the order in which the search should try them: first those that took part in the
/// latest contradictions, then the others by number. It is a binary heap that knows where each
/// cell is. Scores are integers, so that a seed gives the same grid on every platform.
class Activity {
public:
    explicit Activity(int cells) : scores_(cells), places_(cells, absent) { heap_.reserve(cells); }

    /// Makes `cell` a candidate, if it is not one already.
    void insert(int cell) {
        if (places_[cell] == absent) {
            heap_.push_back(cell);
            rise(static_cast<int>(heap_.size()) - 1);
        }
    }

    /// Removes the best candidate, of which there must be one.
    int pop() {
        const int best = heap_.front();
        heap_.front() = heap_.back();
        heap_.pop_back();
        places_[best] = absent;
        if (!heap_.empty()) {
            sink(0);
        }
        return best;
    }

    /// Notes that `cell` took part in the present contradiction.
    void bump(int cell) {
        scores_[cell] += reward_;
        if (places_[cell] != absent) {
            rise(places_[cell]);
        }
    }

    /// Makes the next contradiction count for more than all those before.
    void decay() {
        reward_ += reward_ / 16;
        if (reward_ >> 56 == 0) {
            return;
        }
        reward_ >>= 32;
        for (std::uint64_t& score : scores_) {
            score >>= 32;
        }
        // Scores that became equal are now ordered by number.
        for (int place = static_cast<int>(heap_.size()) / 2 - 1; place >= 0; --place) {
            sink(place);
        }
    }

private:
    static constexpr int absent = -1;

    bool before(int left, int right) const {
        return scores_[left] != scores_[right] ? scores_[left] > scores_[right] : left < right;
    }

    void put(int cell, int place) {
        heap_[place] = cell;
        places_[cell] = place;
    }

    void rise(int place) {
        const int cell = heap_[place];
        for (; place > 0 && before(cell, heap_[(place - 1) / 2]); place = (place - 1) / 2) {
            put(heap_[(place - 1) / 2], place);
        }
        put(cell, place);
    }

    void sink(int place) {
        const int cell = heap_[place];
        const auto size = static_cast<int>(heap_.size());
        for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && before(heap_[child + 1], heap_[child])) {
                ++child;
            }
            if (!before(heap_[child], cell)) {
                break;
            }
            put(heap_[child], std::exchange(place, child));
        }
        put(cell, place);
    }

    std::vector<std::uint64_t> scores_;
    std::vector<int> places_;
    std::vector<int> heap_;
    std::uint64_t reward_ = 1 << 24;
};

}  // namespace marelle::binero
