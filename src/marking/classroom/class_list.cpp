#include "marking/classroom/class_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// The listed rows that a work is named after.
struct Claim {
    std::vector<std::size_t> ranks;
    /// True if each has its whole name there, and nobody else is named.
    bool is_plain = true;
};

Words sorted_words_of(std::string_view name) {
    Words words = name_words(name);
    std::sort(words.begin(), words.end());
    return words;
}

class Matcher {
public:
    explicit Matcher(Classroom& room) : room_(room) {
        for (const Row& row : room.rows) {
            names_.push_back(row.is_listed ? name_words(row.name) : Words());
        }
    }

    /// Whole names go first, so that `Martin` is the Martin who has handed in nothing else.
    void run() {
        // By the number of a row that is not listed, the rank of its first pupil.
        std::map<int, std::size_t> owners;
        for (const bool plain_only : {true, false}) {
            for (const Row& row : room_.rows) {
                if (row.is_listed || !row.work || owners.contains(row.number)) {
                    continue;
                }
                if (const Claim claim =
                        claim_of(*row.work, name_words(row.name), !row.work->id.empty());
                    !claim.ranks.empty() && (claim.is_plain || !plain_only)) {
                    give(row, claim, row.name);
                    owners[row.number] = claim.ranks.front();
                }
            }
        }
        for (const auto& [number, owner] : owners) {
            give_to_partners(*room_.find(number), owner);
        }
        std::erase_if(room_.rows,
                      [&owners](const Row& row) { return owners.contains(row.number); });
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
            // `main.py` is not Lucas Main's.
            if (!overlap.is_whole && (overlap.telling == 0 || row.work ||
                                      owner_in(*room_.exercise, overlap.spelt).words.empty())) {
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

    /// `is_official` is true for the name that a platform gives, where no word is a common one.
    Claim claim_of(const Submission& work, Words words, bool is_official = false) const {
        Claim claim;
        std::vector<std::size_t> sure;
        while (const auto found = closest(work, words)) {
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
        // `Léa Dupont` is not Léa Martin, and nor is the `Léa Nouveau` of a platform.
        const bool has_other_name = is_official && !claim.is_plain && !rest.empty();
        return has_other_name || is_personal(*room_.exercise, rest) ? Claim{sure, false} : claim;
    }

    /// One of a pair uploads for both, under a name that is theirs: `Ana Roy/Ana & Bob.zip`.
    void give_to_partners(const Row& source, std::size_t owner) {
        for (const Outline& file : source.work->files) {
            const std::string_view path = file.is_python ? std::string_view(file.path) : "";
            for (const std::string_view part : split(path, '/')) {
                const Overlap own = overlap_of(name_words(stem_of(part)), names_[owner]);
                Claim claim = own.telling > 0 ? claim_of(*source.work, own.rest) : Claim();
                std::erase_if(claim.ranks, [this](std::size_t rank) {
                    return room_.rows[rank].work.has_value();
                });
                give(source, {claim.ranks, false}, part);
            }
        }
    }

    void give(const Row& source, const Claim& claim, std::string_view name) {
        for (const std::size_t rank : claim.ranks) {
            Row& row = room_.rows[rank];
            const bool had_work = row.work.has_value();
            take_work(room_, row, source);
            if (had_work || !claim.is_plain || claim.ranks.size() > 1) {
                row.notes.push_back(
                    (had_work ? Message("class.note.also") : Message("class.note.matched"))
                        .with("name", name));
            }
            if (!had_work && std::count(names_.begin(), names_.end(), names_[rank]) > 1) {
                row.name += source.name.substr(tag_at(source.name));
                row.notes.emplace_back(SentenceKey("class.note.namesake"));
            }
        }
    }

    Classroom& room_;
    /// The words of each row's name; none for a row that is not of the list.
    std::vector<Words> names_;
};

/// The first folder or file in `path` that bears whole names of the list, and the ranks of those.
std::pair<std::vector<std::size_t>, std::string_view> listed_in(const std::vector<Words>& names,
                                                                std::string_view path) {
    std::vector<std::size_t> ranks;
    for (const std::string_view part : split(path, '/')) {
        const Words words = name_words(part);
        for (std::size_t rank = 0; rank < names.size(); ++rank) {
            if (overlap_of(words, names[rank]).is_whole) {
                ranks.push_back(rank);
            }
        }
        if (!ranks.empty()) {
            return {ranks, use_of(part) == Use::other ? part : stem_of(part)};
        }
    }
    return {};
}

/// What the teacher entered stays with the file that was marked.
void cut_row(Classroom& room, const Row& row, const std::vector<Submission>& parts) {
    const std::string marked = row.report ? row.report->path : row.work->files.front().path;
    for (const Submission& part : parts) {
        Row source = row;
        if (parts.size() > 1 && part.file_at(marked) == nullptr) {
            source.judgement = {};
            source.earlier.clear();
        }
        source.work = part;
        Row& cut = add_row(room, part.pupil, std::nullopt);
        take_work(room, cut, source);
        renew(room, cut);
    }
    std::erase_if(room.rows, [&row](const Row& each) { return each.number == row.number; });
}

}  // namespace

std::vector<Submission> cut_by_list(const Classroom& room, const Submission& work) {
    std::vector<Words> names;
    for (const Row& row : room.rows) {
        if (row.is_listed && work.id.empty()) {
            names.push_back(name_words(row.name));
        }
    }
    // Under no rank are the solutions that name no one.
    std::map<std::vector<std::size_t>, Submission> parts;
    for (const Outline& file : work.files) {
        const auto [ranks, name] = listed_in(names, file.origin);
        if (file.is_solution() || (!ranks.empty() && (file.is_python || file.fault))) {
            const Submission part{.pupil = ranks.empty() ? work.pupil : std::string(name),
                                  .origin = work.origin};
            parts.try_emplace(ranks, part);
        }
    }
    if (parts.empty() || (parts.size() == 1 && !listed_in(names, work.pupil).first.empty())) {
        return {work};
    }
    std::vector<Submission> cut;
    for (auto& [ranks, part] : parts) {
        for (const Outline& file : work.files) {
            const std::vector<std::size_t> named = listed_in(names, file.origin).first;
            if (named == ranks ||
                (!file.is_solution() && (named.empty() || !parts.contains(named)))) {
                part.files.push_back(file);
            }
        }
        cut.push_back(std::move(part));
    }
    return cut.size() == 1 && cut[0].pupil == work.pupil ? std::vector{work} : cut;
}

void set_class_list(Classroom& room, const std::vector<std::string>& names) {
    std::erase_if(room.rows, [](const Row& row) { return !row.work && row.judgement.empty(); });
    for (Row& row : room.rows) {
        row.is_listed = false;
    }
    for (const std::string& name : names) {
        // The row of `ROY Ana` is also that of `Ana Roy`, unless the list still has the former.
        const auto is_same_pupil = [&](const std::string& former) {
            return former == name || (std::count(names.begin(), names.end(), former) == 0 &&
                                      sorted_words_of(former) == sorted_words_of(name));
        };
        const auto kept = std::find_if(room.rows.begin(), room.rows.end(), [&](const Row& row) {
            return !row.work && !row.is_listed && is_same_pupil(row.name);
        });
        if (kept != room.rows.end()) {
            kept->name = name;
            std::rotate(kept, kept + 1, room.rows.end());
        } else {
            add_row(room, name, std::nullopt);
        }
        room.rows.back().is_listed = true;
    }
    for (const Row& row : std::vector(room.rows)) {
        // A row that the teacher named is as they want it.
        if (row.work && row.name == row.work->pupil) {
            const std::vector<Submission> parts = cut_by_list(room, *row.work);
            if (parts.size() > 1 || parts[0].pupil != row.name) {
                cut_row(room, row, parts);
            }
        }
    }
    match_class_list(room);
}

void match_class_list(Classroom& room) {
    Matcher(room).run();
    sort_rows(room);
}

std::string listed_sender_of(const Classroom& room, const Submission& work) {
    std::multiset<std::string> words;
    for (const Row& row : room.rows) {
        if (row.is_listed && work.id.empty() && names_pupil(work.pupil, row.name)) {
            const Words more = name_words(row.name);
            words.insert(more.begin(), more.end());
        }
    }
    std::string sender;
    for (const std::string& word : words) {
        sender += (sender.empty() ? "name " : " ") + word;
    }
    return sender.empty() ? sender_of(*room.exercise, work) : sender;
}

}  // namespace marelle::marking
