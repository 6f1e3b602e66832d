#include "marking/classroom/senders.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "marking/classroom/class_list.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view by_name = "name ";

class SenderFinder {
public:
    SenderFinder(const Classroom& room, const std::vector<Submission>& works) : room_(room) {
        for (const Receipt& receipt : room.receipts) {
            earlier_[std::string(name_in_sender(receipt.sender))].push_back(&receipt);
        }
        std::size_t known = 0;
        for (const Submission& work : works) {
            const std::string name = sender_of(room, work);
            names_.insert(name);
            known += !name.empty() && earlier_.contains(name) ? 1 : 0;
        }
        // One name proves nothing, unless its folder is no class's.
        is_same_class_ = 2 * known > works.size() &&
                         (known > 1 || is_personal(*room.exercise, folder_of(works[0].origin)));
    }

    std::string sender_for(Submission& work) {
        const std::string name = sender_of(room_, work);
        const bool is_twice = !name.empty() && names_.count(name) > 1;
        if (!name.starts_with(by_name) || work.files.empty()) {
            return is_twice ? name + ": " + work.pupil : name;
        }
        const std::string group = group_of(*room_.exercise, work);
        std::set<std::string> namesakes;
        std::pair<int, std::string> likeliest;
        bool is_from_elsewhere = true;
        for (const Receipt* old : earlier_[name]) {
            namesakes.insert(old->sender);
            is_from_elsewhere = is_from_elsewhere && are_apart(group, old->group);
            if (!taken_.contains(old->sender)) {
                likeliest = std::max(likeliest, {evidence(work, group, *old), old->sender});
            }
        }
        if (likeliest.first > 0) {
            return *taken_.insert(likeliest.second).first;
        }
        const bool is_in_other_class = !namesakes.empty() && is_from_elsewhere && !is_same_class_ &&
                                       names_borne_by(work.pupil, listed_names(room_)).empty();
        if (is_twice || namesakes.size() > 1 || is_in_other_class || is_shared_name(room_, name)) {
            return newcomer(work, name, namesakes);
        }
        return namesakes.empty() ? name : *namesakes.begin();
    }

private:
    static bool are_apart(const std::string& group, const std::string& other) {
        return !group.empty() && !other.empty() && group != other;
    }

    /// What shows that `work` is from whoever sent `old`: the same code, then the same place.
    int evidence(const Submission& work, const std::string& group, const Receipt& old) const {
        const bool is_apart = are_apart(group, old.group);
        const bool is_same_folder =
            (!group.empty() && group == old.group) || (is_same_class_ && !is_apart);
        int best = 0;
        for (const Outline& file : work.files) {
            const bool is_same_code = (file.is_solution() || work.files.size() == 1) &&
                                      (is_same_class_ || !is_apart) &&
                                      digest_of(file) == old.digest;
            const bool is_same_place = is_same_folder && file.origin.ends_with(old.place);
            best = std::max(best, 2 * int{is_same_code} + int{is_same_place});
        }
        return best;
    }

    std::string newcomer(Submission& work, const std::string& name,
                         const std::set<std::string>& namesakes) {
        int rank = 1;
        const auto sender = [&] { return name + ": " + std::to_string(rank); };
        while (namesakes.contains(sender()) || taken_.contains(sender())) {
            ++rank;
        }
        if (!namesakes.empty() && tag_at(work.pupil) == work.pupil.size()) {
            const std::string_view folder = folder_of(work.origin);
            work.pupil += " (" +
                          (folder.empty() ? std::to_string(namesakes.size() + 1)
                                          : std::string(folder.substr(0, folder.size() - 1))) +
                          ')';
        }
        return *taken_.insert(sender()).first;
    }

    const Classroom& room_;
    /// The receipts of earlier drops, by the name of their sender.
    std::map<std::string, std::vector<const Receipt*>> earlier_;
    /// The names of this drop, and the senders that it has been found to hold.
    std::multiset<std::string> names_;
    std::set<std::string> taken_;
    /// True if most of the drop's names have come before.
    bool is_same_class_ = false;
};

}  // namespace

std::string sender_of(const Classroom& room, const Submission& work) {
    if (!work.id.empty()) {
        return (work.is_from_moodle ? "moodle " : "platform ") + work.id;
    }
    std::set<std::string> listed;
    for (const Words& name : names_borne_by(work.pupil, listed_names(room))) {
        listed.insert(name.begin(), name.end());
    }
    const Words words = listed.empty() ? owner_in(*room.exercise, work.pupil).words
                                       : Words(listed.begin(), listed.end());
    return words.empty() ? "" : std::string(by_name) + joined(words);
}

bool is_shared_name(const Classroom& room, std::string_view sender) {
    const Words words = name_words(sender.substr(std::min(by_name.size(), sender.size())));
    const std::vector<Words> names = listed_names(room);
    return std::count_if(names.begin(), names.end(), [&words](const Words& name) {
               return overlap_of(name, words).is_whole;
           }) > 1;
}

std::string group_of(const Exercise& exercise, const Submission& work) {
    std::string group;
    for (const std::string_view part : split(folder_of(work.origin), '/')) {
        const std::string_view name = extension_of(part) == ".zip" ? stem_of(part) : part;
        for (const std::string& word : owner_in(exercise, name).words) {
            group += word + ' ';
        }
    }
    return group;
}

std::vector<std::string> tell_senders(const Classroom& room, std::vector<Submission>& works) {
    SenderFinder finder(room, works);
    std::vector<std::string> senders;
    senders.reserve(works.size());
    for (Submission& work : works) {
        senders.push_back(finder.sender_for(work));
    }
    return senders;
}

}  // namespace marelle::marking
