#include "marking/classroom/arrivals.hpp"

#include <algorithm>

#include "marking/classroom/class_list.hpp"
#include "marking/classroom/holders.hpp"
#include "marking/classroom/senders.hpp"
#include "marking/classroom/versions.hpp"

namespace marelle::marking {
namespace {

/// A file of a drop, with the serials under which the class has received it before.
struct Incoming {
    Outline file;
    Receipt receipt;
    std::vector<int> known;
};

/// True if the delivery comes from a work file that was saved before the one that the row has.
bool is_older_save(const Delivery& delivery, const Row& row) {
    const auto saved_at = [](const Outlines& files) {
        std::int64_t saved = 0;
        for (const Outline& file : files) {
            const bool is_unfolded =
                may_be_work_file(file.origin.substr(0, file.origin.rfind('/' + file.path)));
            saved = std::max(saved, is_unfolded ? file.date : 0);
        }
        return saved;
    };
    return saved_at(delivery.files) > 0 && saved_at(delivery.files) < saved_at(files_of(row));
}

class Reception {
public:
    Reception(Classroom& room, const std::string& name)
        : room_(room),
          folder_(name.empty() ? "" : name + '/'),
          ledger_(room.receipts),
          holders_(room) {}

    Arrival run(Sharing sharing) && {
        const bool is_first = room_.rows.empty();
        const std::size_t receipts_before = room_.receipts.size();
        is_alone_ = sharing.works.size() == 1;
        const std::vector<std::string> senders = tell_senders(room_, sharing.works);
        for (std::size_t rank = 0; rank < senders.size(); ++rank) {
            take_hand_in(std::move(sharing.works[rank]), senders[rank]);
        }
        for (Outline& file : sharing.left_out) {
            take_stray(incoming(std::move(file), "", {}));
        }
        for (auto& [number, delivery] : deliveries_) {
            Row& row = *room_.find(number);
            const bool has_files = !delivery.files.empty();
            const bool is_older = is_older_save(delivery, row);
            if (deliver(room_, row, std::move(delivery))) {
                (is_older ? older_ : changed_).push_back(verbatim(row.name));
                if (is_older) {
                    restore_version(room_, row, row.earlier.size() - 1);
                }
            } else if (has_files) {
                refused_.push_back(verbatim(row.name));
            }
        }
        const bool is_news = !newcomers_.empty();
        add_works(room_, {std::move(newcomers_), {}, is_news ? sharing.notes : Messages()});
        return {room_.receipts.size() > receipts_before, is_first ? Messages() : summary()};
    }

private:
    using Messages = std::vector<Message>;

    /// One pupil's zip is in a class's folder under its own name, which is thus part of the place.
    Incoming incoming(Outline file, const std::string& sender, const Submission& work) const {
        const bool is_whole_drop = work.origin + '/' == folder_;
        const std::size_t start = is_whole_drop ? 0 : std::min(folder_.size(), file.origin.size());
        Receipt receipt{file.serial, file.origin.substr(start), sender,
                        file.path,   digest_of(file),           group_of(*room_.exercise, work)};
        std::vector<int> known = ledger_.same_as(receipt);
        return {std::move(file), std::move(receipt), std::move(known)};
    }

    /// The files of which this one is the next version. A file with no name has none.
    std::vector<int> forerunners_of(const Receipt& receipt) const {
        const bool has_number = !receipt.sender.empty() && !receipt.sender.starts_with("name ");
        const std::vector<int> placed =
            receipt.sender.empty() || has_number ? std::vector<int>() : ledger_.from_place(receipt);
        return holders_.of(placed) ? placed : ledger_.sent_as(receipt);
    }

    void take_hand_in(Submission work, const std::string& sender) {
        std::vector<Incoming> files;
        for (Outline& file : std::exchange(work.files, {})) {
            files.push_back(incoming(std::move(file), sender, work));
            note_repeated(files.back());
        }
        if (is_all_known(work, sender, files)) {
            return;
        }
        const RowSet usual =
            holders_.of(ledger_.sent_by(sender)).value_or(rows_named_as(room_, work, sender));
        const bool has_new_code = std::any_of(files.begin(), files.end(), [](const Incoming& each) {
            return each.known.empty() && each.file.is_python;
        });
        for (Incoming& each : files) {
            const bool is_marked = holders_.is_marked(each.known);
            const RowSet rows = holders_.of(forerunners_of(each.receipt)).value_or(usual);
            // New code may go with a file that the pupil had replaced, and now sends again.
            const bool is_back = has_new_code && holders_.is_kept(each.known);
            if (is_marked || (!each.known.empty() && !rows.empty() && !is_back)) {
                continue;
            }
            if (rows.empty()) {
                work.files.push_back(accept(each));
            } else {
                send(each, rows, work, files.size() == 1);
            }
        }
        add_newcomer(std::move(work), files);
    }

    /// True if there is nothing to do. What the teacher removed only comes back if it is dropped
    /// alone.
    bool is_all_known(const Submission& work, const std::string& sender,
                      const std::vector<Incoming>& files) {
        const auto is_new = [](const Incoming& each) { return each.known.empty(); };
        if (files.empty()) {
            const Receipt nothing{.place = work.pupil, .sender = sender, .digest = "nothing"};
            const bool is_known = !ledger_.same_as(nothing).empty();
            if (!is_known) {
                room_.receipts.push_back(nothing);
                newcomers_.push_back(work);
            }
            return true;
        }
        if (std::any_of(files.begin(), files.end(), is_new)) {
            return false;
        }
        bool is_held = false;
        bool is_replaced = false;
        for (const Incoming& each : files) {
            const bool is_marked = holders_.is_marked(each.known);
            is_replaced |= !is_marked && holders_.is_kept(each.known);
            is_held |= is_marked || is_replaced || holders_.of(ledger_.sent_by(sender));
        }
        if (is_replaced) {
            superseded_.push_back(verbatim(work.pupil));
        } else if (is_held) {
            ++unchanged_;
        } else if (!is_alone_) {
            removed_.push_back(verbatim(work.pupil));
        }
        return is_held || !is_alone_;
    }

    /// A damaged file stands for all that its sender handed in before.
    void note_repeated(const Incoming& each) {
        for (const int serial :
             each.file.fault ? ledger_.sent_by(each.receipt.sender) : each.known) {
            for (const int number : holders_.of({serial}).value_or(RowSet())) {
                deliveries_[number].repeated.insert(serial);
            }
        }
    }

    /// Records a file that is about to go to a pupil. If it was waiting for one, it stops.
    Outline accept(const Incoming& each) {
        room_.receipts.push_back(each.receipt);
        std::erase_if(room_.strays, [&each](const Outline& stray) {
            return std::count(each.known.begin(), each.known.end(), stray.serial) > 0;
        });
        return each.file;
    }

    /// A file that the row has already, as when it came by mail and then through Moodle, is no
    /// news.
    void send(const Incoming& each, const RowSet& rows, const Submission& work, bool has_any_name) {
        const std::vector<int> forerunners = forerunners_of(each.receipt);
        for (const int number : rows) {
            Row& row = *room_.find(number);
            Delivery& delivery = deliveries_[number];
            Outline file = accept(each);
            const Outline* twin = nullptr;
            for (const Outline& held : row.work->files) {
                if (std::count(forerunners.begin(), forerunners.end(), held.serial) > 0) {
                    file.path = held.path;
                }
                const bool is_named_alike = has_any_name || held.path == file.path;
                twin = is_named_alike && digest_of(held) == each.receipt.digest ? &held : twin;
            }
            const auto is_on_its_way = [&file](const Outline& other) {
                return other.serial == file.serial;
            };
            if (twin != nullptr) {
                room_.receipts.back().serial = twin->serial;
                delivery.repeated.insert(twin->serial);
            } else if (std::none_of(delivery.files.begin(), delivery.files.end(), is_on_its_way)) {
                delivery.files.push_back(std::move(file));
            }
            if (rows.size() == 1 && row.work->id.empty()) {
                identify(row, work);
            }
        }
    }

    /// A new row also gets the modules that it shares with others.
    void add_newcomer(Submission work, const std::vector<Incoming>& files) {
        for (const Incoming& each : files) {
            const auto uses_it = [&each](const Outline& file) { return file.uses(each.file); };
            if (work.file_at(each.file.path) == nullptr &&
                std::any_of(work.files.begin(), work.files.end(), uses_it)) {
                work.files.push_back(accept(each));
            }
        }
        if (!work.files.empty()) {
            added_.push_back(verbatim(work.pupil));
            newcomers_.push_back(std::move(work));
        }
    }

    void take_stray(const Incoming& stray) {
        if (!stray.known.empty()) {
            note_repeated(stray);
        } else if (const RowSet rows = rows_for_report(room_, stray.file); !rows.empty()) {
            send(stray, rows, {}, true);
        } else {
            room_.strays.push_back(accept(stray));
        }
    }

    Messages summary() const {
        Messages notes;
        const auto name_them = [&notes](Message sentence, const Messages& names) {
            if (!names.empty()) {
                notes.push_back(std::move(sentence).with("names", names));
            }
        };
        name_them(Message("class.arrival.added"), added_);
        name_them(Message("class.arrival.changed"), changed_);
        name_them(Message("class.arrival.refused"), refused_);
        name_them(Message("class.arrival.superseded"), superseded_);
        name_them(Message("term.arrival.older"), older_);
        name_them(Message("class.arrival.removed"), removed_);
        if (unchanged_ > 0 || notes.empty()) {
            notes.push_back(notes.empty()
                                ? Message("class.arrival.nothing")
                                : Message("class.arrival.unchanged").with("count", unchanged_));
        }
        return notes;
    }

    Classroom& room_;
    std::string folder_;
    Ledger ledger_;
    /// As they were before this drop.
    Holders holders_;
    bool is_alone_ = false;
    /// By the number of their row.
    std::map<int, Delivery> deliveries_;
    std::vector<Submission> newcomers_;
    Messages added_;
    Messages changed_;
    Messages refused_;
    Messages superseded_;
    Messages older_;
    Messages removed_;
    int unchanged_ = 0;
};

}  // namespace

Arrival receive(Classroom& room, Sharing sharing, const std::string& name, int count) {
    settle(sharing, name, room.counter);
    for (const Submission& work : std::exchange(sharing.works, {})) {
        const std::vector<Submission> parts = cut_by_list(room, work);
        sharing.works.insert(sharing.works.end(), parts.begin(), parts.end());
    }
    room.counter += count;
    return Reception(room, name).run(std::move(sharing));
}

}  // namespace marelle::marking
