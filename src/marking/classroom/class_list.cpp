#include "marking/classroom/class_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "marking/classroom/edits.hpp"

namespace marelle::marking {
namespace {

/// The listed rows that a work is named after.
struct Claim {
    std::vector<std::size_t> ranks;
    /// True if each has its whole name there, and nobody else is named.
    bool is_plain = true;
};

/// True for the `B` of `Léa B`, and the `Le` of `Léa Le`, beside the `name` of Léa Martin.
bool is_short_surname(const std::string& word, const Words& name) {
    const auto starts_so = [&word](const std::string& part) { return part.starts_with(word); };
    return word.size() == 1
               ? !is_digit(word[0]) && std::none_of(name.begin(), name.end(), starts_so)
               : is_among(word, "le la du my");
}

/// True if a platform gave the row's name, and not to a group such as `Ana & Bob`.
bool has_official_name(const Row& row) {
    const Words words = name_words(row.name);
    return !row.work->id.empty() && !has_any(row.name, "&+,") &&
           std::none_of(words.begin(), words.end(), is_link_word);
}

class Matcher {
public:
    explicit Matcher(Classroom& room) : room_(room), names_(listed_names(room)) {}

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
                        claim_of(*row.work, name_words(row.name), has_official_name(row));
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
            if (!row.is_listed ||
                (row.work && is_platform_id(row.work->id) && is_platform_id(work.id))) {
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
            } else if (merit == best_merit && (!overlap.is_whole || row.work)) {
                // `ana_bob` names two pupils as well, but not with the same word.
                is_tied = is_tied || overlap.rest == best->second.rest;
            }
        }
        return is_tied ? std::nullopt : best;
    }

    /// Part of a name counts for nothing if the `words` may be someone else's name. `is_official`
    /// is true for the name that a platform gives to one person, where no word is a common one.
    Claim claim_of(const Submission& work, Words words, bool is_official = false) const {
        Claim claim;
        std::vector<std::size_t> sure;
        // `ana_bob` is a pair. `Léa Roy` is not Léa Martin with Ana Roy, nor is `Ana Léa Roy`.
        std::set<bool> are_first_words;
        bool is_mingled = false;
        while (const auto found = closest(work, words)) {
            const auto& [rank, overlap] = *found;
            if (std::count(claim.ranks.begin(), claim.ranks.end(), rank) > 0) {
                break;
            }
            claim.ranks.push_back(rank);
            claim.is_plain = claim.is_plain && overlap.is_whole;
            if (overlap.is_whole || overlap.telling > 1) {
                sure.push_back(rank);
            } else {
                are_first_words.insert(overlap.spelt.starts_with(names_[rank].front()));
            }
            is_mingled = is_mingled || are_first_words.size() > 1 || !overlap.is_compact;
            words = overlap.rest;
        }
        if (claim.ranks.size() == 1 && words.size() == 1 &&
            is_short_surname(words[0], names_[claim.ranks[0]])) {
            return {sure, false};
        }
        std::erase_if(words,
                      [](const auto& word) { return is_link_word(word) || is_digit(word[0]); });
        const bool may_be_another =
            is_official ? !words.empty() || claim.ranks.size() > 1
                        : is_mingled || std::any_of(words.begin(), words.end(), is_also_surname);
        const bool is_doubtful =
            (may_be_another && !claim.is_plain) || is_personal(*room_.exercise, joined(words));
        return is_doubtful ? Claim{sure, false} : claim;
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
                if (own.is_compact || claim.is_plain) {
                    give(source, {claim.ranks, false}, part);
                }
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
    std::vector<Words> names_;
};

/// The listed pupils whom a file is named after, by the first part of its path that bears any.
struct Bearer {
    std::vector<Words> names;
    /// How that part is written, if that is all that can tell two namesakes apart.
    std::string spelling;

    bool operator==(const Bearer&) const = default;
    bool operator<(const Bearer& other) const {
        return std::tie(names, spelling) < std::tie(other.names, other.spelling);
    }
};

std::pair<Bearer, std::string_view> bearer_of(const Exercise& exercise,
                                              const std::vector<Words>& listed,
                                              std::string_view path) {
    for (const std::string_view part : split(path, '/')) {
        const std::string_view name = use_of(part) == Use::other ? part : stem_of(part);
        if (Bearer bearer{names_borne_by(name, listed)}; !bearer.names.empty()) {
            if (std::count(listed.begin(), listed.end(), bearer.names[0]) > 1) {
                bearer.spelling =
                    is_numbered_copy(name) ? std::string(name) : owner_in(exercise, name).text;
            }
            return {bearer, name};
        }
    }
    return {{}, stem_of(path)};
}

}  // namespace

std::vector<Words> listed_names(const Classroom& room) {
    std::vector<Words> names;
    for (const Row& row : room.rows) {
        const std::size_t tag = tag_at(row.name);
        const bool is_tagged = row.work && row.work->pupil.ends_with(row.name.substr(tag));
        names.push_back(row.is_listed ? name_words(is_tagged ? row.name.substr(0, tag) : row.name)
                                      : Words());
    }
    return names;
}

std::vector<Submission> cut_by_list(const Classroom& room, const Submission& work) {
    const std::vector<Words> listed = work.id.empty() ? listed_names(room) : std::vector<Words>();
    const auto bearer_for = [&](const Outline& file) {
        const std::string_view path = file.origin;
        return bearer_of(*room.exercise, listed, path.substr(std::min(work.above, path.size())));
    };
    std::map<Bearer, Submission> parts;
    for (const Outline& file : work.files) {
        const auto [bearer, name] = bearer_for(file);
        const bool is_named = !bearer.names.empty() && bearer.spelling.empty();
        if (file.is_solution() || (is_named && (file.is_python || file.fault))) {
            const bool has_own_name = !bearer.names.empty() || is_personal(*room.exercise, name);
            parts.try_emplace(bearer,
                              Submission{.pupil = has_own_name ? std::string(name) : work.pupil,
                                         .origin = work.origin});
        }
    }
    const bool is_whole =
        parts.size() == 1 && (parts.contains({}) || !names_borne_by(work.pupil, listed).empty());
    if (parts.empty() || is_whole) {
        return {work};
    }
    std::vector<Submission> cut;
    for (auto& [owner, part] : parts) {
        for (const Outline& file : work.files) {
            const Bearer bearer = bearer_for(file).first;
            if (bearer == owner ||
                (!file.is_solution() && (bearer.names.empty() || !parts.contains(bearer)))) {
                part.files.push_back(file);
            }
        }
        cut.push_back(std::move(part));
    }
    return cut;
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
                                      names_pupil(former, name) && names_pupil(name, former));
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
            std::vector<Submission> parts = cut_by_list(room, *row.work);
            if (Row& own = *room.find(row.number); parts.size() > 1) {
                spread_row(room, own, std::move(parts));
            } else {
                own.name = own.work->pupil = parts[0].pupil;
            }
        }
    }
    match_class_list(room);
}

void match_class_list(Classroom& room) {
    Matcher(room).run();
    sort_rows(room);
}

}  // namespace marelle::marking
