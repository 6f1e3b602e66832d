#include "marking/classroom/receipts.hpp"

#include "base/text.hpp"

namespace marelle::marking {

std::string_view name_in_sender(std::string_view sender) {
    return sender.substr(0, sender.find(": "));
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
    std::vector<int> serials = from_place(receipt, receipt.digest);
    const std::vector<int> sent = sent_as(receipt, receipt.digest);
    serials.insert(serials.end(), sent.begin(), sent.end());
    return serials;
}

std::vector<int> Ledger::from_place(const Receipt& receipt, std::string_view digest) const {
    std::vector<int> serials;
    for (auto [at, end] = by_place_.equal_range(receipt.place); at != end; ++at) {
        const Receipt& old = at->second;
        const bool is_namesakes = old.sender != receipt.sender && old.sender.starts_with("name ") &&
                                  name_in_sender(old.sender) == name_in_sender(receipt.sender);
        if (!is_namesakes && (digest.empty() || old.digest == digest)) {
            serials.push_back(old.serial);
        }
    }
    return serials;
}

std::vector<int> Ledger::sent_as(const Receipt& receipt, std::string_view digest) const {
    std::vector<int> serials;
    for (auto [at, end] = by_sender_.equal_range({receipt.sender, receipt.path}); at != end; ++at) {
        if (digest.empty() || at->second.digest == digest) {
            serials.push_back(at->second.serial);
        }
    }
    return serials;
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
