#pragma once

#include <span>

#include "marking/classroom/classroom.hpp"

/// The teacher's last word. Each of these may move the rows, and so ends the life of `row`.
namespace marelle::marking {

/// A name of the class list gives the work to that pupil.
Result<void> rename_row(Classroom& room, Row& row, std::string_view name);

/// A listed pupil who had handed something in stays, as absent.
void remove_row(Classroom& room, Row& row);

/// Moves the work, the figures and the comment of `row` to `into`.
void merge_rows(Classroom& room, Row& row, Row& into);

/// Moves the files at `paths` to a new row. With no paths, the new row is a partner's, and has them
/// all.
Result<void> split_row(Classroom& room, Row& row, std::string_view name,
                       std::span<const std::string> paths);

/// Makes a pupil of each file or folder of a row that turns out to be a group.
void spread_row(Classroom& room, Row& row);

/// Puts in the place of the row one for each of the `members`, who share its files. There is at
/// least one.
void spread_row(Classroom& room, Row& row, std::vector<Submission> members);

/// Gives the stray file of that `serial` to the row.
void give_stray(Classroom& room, Row& row, int serial);

/// Has the file at `path` marked, as it was handed in; or the best one, if `path` is empty.
void choose_file(Classroom& room, Row& row, std::string_view path);

/// Has the row marked again with `text` in that file. The text that was handed in undoes it.
Result<void> mend_file(Classroom& room, Row& row, std::string_view path, std::string_view text);

/// Keeps what the teacher is typing in the file of that `serial`, which changes no mark yet.
Result<void> draft_file(Row& row, int serial, std::string_view text);

/// Sets the figure of a criterion, or the mark if `key` is empty. An empty `text` takes it back.
Result<void> set_figure(Classroom& room, Row& row, const std::string& key, std::string_view text);

/// Reads and writes such a figure as it is kept.
std::optional<TypedFigure> figure_of(const Row& row, const std::string& key);
void put_figure(Row& row, const std::string& key, std::optional<TypedFigure> figure);

/// Has the figures that were typed for other files stand for the present ones.
void confirm_figures(Classroom& room, Row& row);

/// Sets what a criterion is worth, or the total if `key` is empty. The figures follow in
/// proportion.
Result<void> set_worth(Classroom& room, const std::string& key, std::string_view text);

/// Adds a criterion to judge by hand, and removes any one with its figures.
Result<void> add_criterion(Classroom& room, std::string_view label, std::string_view worth);
void remove_criterion(Classroom& room, const std::string& key);

}  // namespace marelle::marking
