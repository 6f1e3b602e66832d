#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"

/// What a class has received. A file is known again by who sent it and by what it holds, whatever
/// the teacher has done with it since, and whatever the download is now called.
namespace marelle::marking {

struct Receipt {
    /// The file that the class holds for it.
    int serial = 0;
    /// Its path in the class's folder or zip.
    std::string place;
    /// Who sent it, as `tell_senders` says, and its path in their work.
    std::string sender;
    std::string path;
    std::string digest;
    /// The `group_of` that work.
    std::string group;
};

/// A sender without what follows its `: `, which tells namesakes apart.
std::string_view name_in_sender(std::string_view sender);

/// A short text that changes with the file's content.
std::string digest_of(const Outline& file);

/// Finds earlier receipts. It holds its own copy of them.
class Ledger {
public:
    explicit Ledger(const std::vector<Receipt>& receipts);

    /// The serials of the files that are this very one.
    std::vector<int> same_as(const Receipt& receipt) const;

    /// The serials of the files that came from its place, unless a namesake sent them; or
    /// from its sender under its path. With a `digest`, only those that have it.
    std::vector<int> from_place(const Receipt& receipt, std::string_view digest = "") const;
    std::vector<int> sent_as(const Receipt& receipt, std::string_view digest = "") const;

    /// The serials of all the files of a sender.
    std::vector<int> sent_by(const std::string& sender) const;

private:
    using SenderAndPath = std::pair<std::string, std::string>;

    std::multimap<std::string, Receipt> by_place_;
    std::multimap<SenderAndPath, Receipt> by_sender_;
};

}  // namespace marelle::marking
