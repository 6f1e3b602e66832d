#include "marking/classroom/class_list.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// Takes out of `name` the words that `word` is made of, if it is made of nothing else.
bool spell(std::string_view word, Words& name) {
    Words rest = name;
    while (!word.empty()) {
        const auto length = [word](const std::string& part) {
            return word.starts_with(part) ? part.size() : 0;
        };
        const auto longest = std::max_element(rest.begin(), rest.end(),
                                              [&length](const auto& left, const auto& right) {
                                                  return length(left) < length(right);
                                              });
        if (longest == rest.end() || length(*longest) == 0) {
            return false;
        }
        word.remove_prefix(longest->size());
        rest.erase(longest);
    }
    name = std::move(rest);
    return true;
}

/// What some words say of one name.
struct Overlap {
    bool is_whole = false;
    /// How many of the name's words they hold, apart from those that say nothing by themselves.
    int telling = 0;
    /// True if those stand side by side.
    bool is_compact = true;
    /// The words that are left.
    Words rest;
};

Overlap overlap_of(const Words& words, Words name) {
    Overlap overlap;
    const std::size_t size = name.size();
    std::size_t rest_at_first = 0;
    for (const std::string& word : words) {
        const std::size_t before = name.size();
        if (!spell(word, name)) {
            overlap.rest.push_back(word);
            continue;
        }
        rest_at_first = before == size ? overlap.rest.size() : rest_at_first;
        overlap.is_compact = overlap.rest.size() == rest_at_first;
        overlap.telling +=
            is_link_word(word) || word.size() < 2 ? 0 : static_cast<int>(before - name.size());
    }
    overlap.is_whole = size > 0 && name.empty();
    // `élève 2` is no part of `élève 3`.
    if (std::any_of(name.begin(), name.end(),
                    [](const std::string& word) { return is_digit(word[0]); })) {
        overlap.telling = 0;
    }
    return overlap;
}

/// The listed rows that a work is named after.
struct Claim {
    std::vector<std::size_t> ranks;
    /// True if each has its whole name there, and nobody else is named.
    bool is_plain = true;
};

class Matcher {
public:
    explicit Matcher(Classroom& room) : room_(room) {
        for (const Row& row : room.rows) {
            names_.push_back(name_words(row.name));
            listed_.push_back(row.is_listed ? names_.back() : Words());
        }
    }

    /// Whole names go first, so that `Martin` is the Martin who has handed in nothing else.
    void run() {
        std::vector<int> matched;
        for (const bool plain_only : {true, false}) {
            for (std::size_t rank = 0; rank < names_.size(); ++rank) {
                const Row& row = room_.rows[rank];
                if (row.is_listed || !row.work ||
                    std::count(matched.begin(), matched.end(), row.number) > 0) {
                    continue;
                }
                if (const Claim claim = claim_of(rank);
                    !claim.ranks.empty() && (claim.is_plain || !plain_only)) {
                    give(row, claim);
                    matched.push_back(row.number);
                }
            }
        }
        std::erase_if(room_.rows, [&matched](const Row& row) {
            return std::count(matched.begin(), matched.end(), row.number) > 0;
        });
    }

private:
    /// The listed row that `words` name best, unless two have as much of their name there.
    std::optional<std::pair<std::size_t, Overlap>> closest(const Submission& work,
                                                           const Words& words) const {
        std::optional<std::pair<std::size_t, Overlap>> best;
        std::tuple<bool, int, bool, bool> best_merit;
        bool is_tied = false;
        for (std::size_t rank = 0; rank < names_.size(); ++rank) {
            const Row& row = room_.rows[rank];
            if (!row.is_listed || (row.work && !row.work->id.empty() && !work.id.empty())) {
                continue;
            }
            Overlap overlap = overlap_of(words, names_[rank]);
            const std::tuple merit(overlap.is_whole, overlap.telling, overlap.is_compact,
                                   !row.work);
            if (!overlap.is_whole && (overlap.telling == 0 || row.work)) {
                continue;
            }
            if (!best || merit > best_merit) {
                best = {rank, std::move(overlap)};
                best_merit = merit;
                is_tied = false;
            } else if (merit == best_merit && !overlap.is_whole) {
                // `ana_bob` names two pupils as well, but not with the same word.
                is_tied = is_tied || overlap.rest == best->second.rest;
            }
        }
        return is_tied ? std::nullopt : best;
    }

    Claim claim_of(std::size_t source) const {
        Claim claim;
        std::vector<std::size_t> sure;
        Words words = names_[source];
        while (const auto found = closest(*room_.rows[source].work, words)) {
            const auto& [rank, overlap] = *found;
            if (std::count(claim.ranks.begin(), claim.ranks.end(), rank) > 0) {
                break;
            }
            claim.ranks.push_back(rank);
            claim.is_plain = claim.is_plain && overlap.is_whole;
            if (overlap.is_whole || overlap.telling > 1) {
                sure.push_back(rank);
            }
            words = overlap.rest;
        }
        std::string rest;
        for (const std::string& word : words) {
            rest += is_link_word(word) || is_digit(word[0]) ? "" : word + ' ';
        }
        // `Léa Dupont` is not Léa Martin.
        return is_personal(*room_.exercise, rest) ? Claim{sure, false} : claim;
    }

    void give(const Row& source, const Claim& claim) {
        for (const std::size_t rank : claim.ranks) {
            Row& row = room_.rows[rank];
            const bool had_work = row.work.has_value();
            take_work(room_, row, source);
            if (claim.ranks.size() > 1) {
                row.participant.clear();
            }
            if (had_work || !claim.is_plain || claim.ranks.size() > 1) {
                row.notes.push_back(
                    (had_work ? Message("class.note.also") : Message("class.note.matched"))
                        .with("name", source.name));
            }
            // Nothing in the list tells namesakes apart.
            if (!source.work->id.empty() &&
                std::count(listed_.begin(), listed_.end(), names_[rank]) > 1) {
                row.name += " (" + source.work->id + ')';
            }
        }
    }

    Classroom& room_;
    /// The words of each row's name; and the same, but none for a row that is not of the list.
    std::vector<Words> names_;
    std::vector<Words> listed_;
};

}  // namespace

void set_class_list(Classroom& room, const std::vector<std::string>& names) {
    std::erase_if(room.rows, [](const Row& row) { return !row.work && row.judgement.empty(); });
    for (Row& row : room.rows) {
        row.is_listed = false;
    }
    for (const std::string& name : names) {
        const auto kept = std::find_if(room.rows.begin(), room.rows.end(), [&name](const Row& row) {
            return !row.work && !row.is_listed && row.name == name;
        });
        (kept != room.rows.end() ? *kept : add_row(room, name, std::nullopt)).is_listed = true;
    }
    match_class_list(room);
}

void match_class_list(Classroom& room) {
    Matcher(room).run();
    sort_rows(room);
}

bool names_pupil(std::string_view text, std::string_view name) {
    return overlap_of(name_words(text), name_words(name)).is_whole;
}

}  // namespace marelle::marking
