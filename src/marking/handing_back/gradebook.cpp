#include "marking/handing_back/gradebook.hpp"

namespace marelle::marking {

std::optional<Points> Gradebook::enter(const Mark& mark, const Message& name) {
    if (!mark.points || mark.is_held_back) {
        (mark.points ? provisional_ : unmarked_).push_back(name);
        return std::nullopt;
    }
    ++count_;
    return mark.points;
}

std::vector<Message> Gradebook::notes() const {
    std::vector<Message> notes;
    if (!unmarked_.empty()) {
        notes.push_back(Message("class.worksheet.unmarked").with("names", unmarked_));
    }
    if (!provisional_.empty()) {
        notes.push_back(Message("class.gradebook.provisional").with("names", provisional_));
    }
    return notes;
}

Result<MarkColumn> mark_column(const Classroom& room, Language language) {
    Gradebook gradebook;
    std::string text;
    std::vector<std::string_view> listed;
    std::vector<Message> unlisted;
    for (const Row& row : room.rows) {
        if (!row.is_listed) {
            unlisted.push_back(verbatim(row.name));
            continue;
        }
        listed.push_back(row.name);
        if (const Mark mark = room.mark(row); !row.work && !mark.points) {
            text += Message("class.gradebook.absent").text(language);
        } else if (const std::optional<Points> points = gradebook.enter(mark, verbatim(row.name))) {
            text += points_text(*points, language == Language::french);
        }
        text += '\n';
    }
    if (listed.empty()) {
        return fail(Message("class.gradebook.no_list"));
    }
    std::vector<Message> notes = gradebook.notes();
    notes.insert(notes.begin(), Message("class.gradebook.copied")
                                    .with("count", std::ssize(listed))
                                    .with("first", listed.front())
                                    .with("last", listed.back()));
    if (!unlisted.empty()) {
        notes.push_back(Message("class.unlisted").with("names", std::move(unlisted)));
    }
    return MarkColumn{std::move(text), std::move(notes)};
}

void accept_marks(Classroom& room) {
    for (Row& row : room.rows) {
        if (const Mark mark = room.mark(row); mark.is_held_back) {
            row.judgement.accepted = mark.points;
        }
    }
}

}  // namespace marelle::marking
