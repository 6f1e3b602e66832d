// The teacher's edits. Most are steps that can be undone; what is typed for a pupil is not one.

#include <array>
#include <nlohmann/json.hpp>

#include "marking/classroom/edits.hpp"
#include "marking/classroom/versions.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Row;

/// A request for a change, with the row that it names, if it does.
struct Edit {
    Request& request;
    OpenClass& open;
    Classroom& room;
    Row* row = nullptr;
    std::string text;
    std::string key;

    /// Writes into the row, and into the same pupil's in the states that undoing leads to.
    void write(const std::function<void(Row&)>& change) const {
        change(*row);
        open.history.write_through(room, *row, change);
    }

    /// Calls `use` with the number in that field, if it is one.
    template <class Use>
    Result<void> with_number(std::string_view path, const Use& use) const {
        const int number = request.fields.integer(path, 0, largest_number);
        return request.check().and_then([&] { return use(number); });
    }
};

Result<void> edit_comment(const Edit& edit) {
    edit.write([&edit](Row& row) { row.judgement.comment = edit.text; });
    return {};
}

Result<void> edit_figure(const Edit& edit) {
    return set_figure(edit.room, *edit.row, edit.key, edit.text).map([&edit] {
        const std::optional<marking::TypedFigure> figure = figure_of(*edit.row, edit.key);
        edit.write([&](Row& row) { put_figure(row, edit.key, figure); });
    });
}

Result<void> edit_draft(const Edit& edit) {
    return edit.with_number("serial", [&edit](int serial) {
        Result<void> kept;
        edit.write([&](Row& row) { kept = draft_file(row, serial, edit.text); });
        return kept;
    });
}

Result<void> edit_merge(const Edit& edit) {
    return row_at(edit.request, edit.open, "into").map([&edit](Row* into) {
        merge_rows(edit.room, *edit.row, *into);
    });
}

Result<void> edit_split(const Edit& edit) {
    const std::vector<std::string> paths = texts_at(edit.request, "paths");
    return edit.request.check().and_then(
        [&] { return split_row(edit.room, *edit.row, edit.text, paths); });
}

Result<void> edit_give(const Edit& edit) {
    return edit.with_number("serial", [&edit](int serial) {
        give_stray(edit.room, *edit.row, serial);
        return Result<void>();
    });
}

Result<void> edit_restore(const Edit& edit) {
    return edit.with_number("rank", [&edit](int rank) {
        restore_version(edit.room, *edit.row, static_cast<std::size_t>(rank));
        return Result<void>();
    });
}

Result<void> edit_clear(const Edit& edit) {
    // Numbers are never given twice, since the page may still hold some.
    const int counter = edit.room.counter;
    edit.open = {edit.open.exercise, make_classroom(*edit.room.exercise)};
    edit.room.counter = counter;
    return {};
}

/// For a change that cannot fail.
template <auto change>
Result<void> surely(const Edit& edit) {
    change(edit);
    return {};
}

void edit_choose(const Edit& edit) {
    choose_file(edit.room, *edit.row, edit.key);
}
void edit_spread(const Edit& edit) {
    spread_row(edit.room, *edit.row);
}
void edit_remove(const Edit& edit) {
    remove_row(edit.room, *edit.row);
}
void edit_confirm(const Edit& edit) {
    confirm_figures(edit.room, *edit.row);
}
void edit_remove_criterion(const Edit& edit) {
    remove_criterion(edit.room, edit.key);
}
void edit_undo(const Edit& edit) {
    edit.open.history.undo(edit.room);
}
void edit_redo(const Edit& edit) {
    edit.open.history.redo(edit.room);
}

Result<void> edit_rename(const Edit& edit) {
    return rename_row(edit.room, *edit.row, edit.text);
}
Result<void> edit_mend(const Edit& edit) {
    return mend_file(edit.room, *edit.row, edit.key, edit.text);
}
Result<void> edit_worth(const Edit& edit) {
    return set_worth(edit.room, edit.key, edit.text);
}
Result<void> edit_add_criterion(const Edit& edit) {
    return add_criterion(edit.room, edit.text, edit.request.fields.text("worth"));
}

struct ChangeKind {
    std::string_view name;
    Result<void> (*apply)(const Edit& edit) = nullptr;
    bool needs_row = true;
    bool is_step = true;
};

std::string_view name_of(const ChangeKind& kind) {
    return kind.name;
}

constexpr auto change_kinds = std::to_array<ChangeKind>({
    {.name = "comment", .apply = edit_comment, .is_step = false},
    {.name = "figure", .apply = edit_figure, .is_step = false},
    {.name = "draft", .apply = edit_draft, .is_step = false},
    {.name = "rename", .apply = edit_rename},
    {.name = "merge", .apply = edit_merge},
    {.name = "split", .apply = edit_split},
    {.name = "spread", .apply = surely<edit_spread>},
    {.name = "remove", .apply = surely<edit_remove>},
    {.name = "give", .apply = edit_give},
    {.name = "choose", .apply = surely<edit_choose>},
    {.name = "mend", .apply = edit_mend},
    {.name = "restore", .apply = edit_restore},
    {.name = "confirm", .apply = surely<edit_confirm>},
    {.name = "worth", .apply = edit_worth, .needs_row = false},
    {.name = "add_criterion", .apply = edit_add_criterion, .needs_row = false},
    {.name = "remove_criterion", .apply = surely<edit_remove_criterion>, .needs_row = false},
    {.name = "undo", .apply = surely<edit_undo>, .needs_row = false, .is_step = false},
    {.name = "redo", .apply = surely<edit_redo>, .needs_row = false, .is_step = false},
    {.name = "clear", .apply = edit_clear, .needs_row = false, .is_step = false},
});

Result<void> apply_change(const ChangeKind& kind, const Edit& edit) {
    // A scale that is set before any hand-in has come is where the class starts from.
    if (!kind.is_step || (edit.room.rows.empty() && edit.room.receipts.empty())) {
        return kind.apply(edit);
    }
    Classroom before = edit.room;
    return kind.apply(edit).map([&] { edit.open.history.remember(std::move(before)); });
}

}  // namespace

Result<Json> change_class(Request& request) {
    JsonFields& fields = request.fields;
    const ChangeKind kind = request.choice("change", change_kinds);
    const std::string text = fields.has("text") ? fields.text("text") : "";
    const std::string key = fields.has("key") ? fields.text("key") : "";
    return class_of(request).and_then([&](OpenClass* open) {
        return (kind.needs_row ? row_at(request, *open) : Result<Row*>(nullptr))
            .and_then([&](Row* row) {
                return apply_change(kind, {request, *open, open->room, row, text, key});
            })
            .map([] { return Json::object(); });
    });
}

}  // namespace marelle::protocol
