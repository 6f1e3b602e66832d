#include "marking/classroom/receipts.hpp"

#include "base/text.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// The serials of the receipts under `key`: all of them, or those of one `digest`.
template <class Key>
std::vector<int> serials_under(const std::multimap<Key, Receipt>& receipts, const Key& key,
                               std::string_view digest = "") {
    std::vector<int> serials;
    for (auto [at, end] = receipts.equal_range(key); at != end; ++at) {
        if (digest.empty() || at->second.digest == digest) {
            serials.push_back(at->second.serial);
        }
    }
    return serials;
}

}  // namespace

std::string sender_of(const Exercise& exercise, const Submission& work) {
    if (!work.id.empty()) {
        return (work.is_from_moodle ? "moodle " : "platform ") + work.id;
    }
    std::string sender;
    for (const std::string& word : owner_in(exercise, work.pupil).words) {
        sender += (sender.empty() ? "name " : " ") + word;
    }
    return sender;
}

std::string digest_of(const Outline& file) {
    const std::string& content = file.data ? file.data->bytes : file.text;
    return file.fault ? "damaged" : std::to_string(hash_of(content) ^ hash_of('#' + file.checksum));
}

Ledger::Ledger(const std::vector<Receipt>& receipts) {
    for (const Receipt& receipt : receipts) {
        by_place_.emplace(receipt.place, receipt);
        if (!receipt.sender.empty()) {
            by_sender_.emplace(SenderAndPath(receipt.sender, receipt.path), receipt);
        }
    }
}

std::vector<int> Ledger::same_as(const Receipt& receipt) const {
    std::vector<int> serials = serials_under(by_place_, receipt.place, receipt.digest);
    const std::vector<int> sent =
        serials_under(by_sender_, SenderAndPath(receipt.sender, receipt.path), receipt.digest);
    serials.insert(serials.end(), sent.begin(), sent.end());
    return serials;
}

std::vector<int> Ledger::from_place(const std::string& place) const {
    return serials_under(by_place_, place);
}

std::vector<int> Ledger::sent_as(const std::string& sender, const std::string& path) const {
    return serials_under(by_sender_, SenderAndPath(sender, path));
}

std::vector<int> Ledger::sent_by(const std::string& sender) const {
    std::vector<int> serials;
    for (auto at = by_sender_.lower_bound({sender, ""});
         at != by_sender_.end() && at->first.first == sender; ++at) {
        serials.push_back(at->second.serial);
    }
    return serials;
}

}  // namespace marelle::marking
