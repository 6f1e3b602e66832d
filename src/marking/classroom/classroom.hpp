#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/classroom/receipts.hpp"
#include "marking/classroom/scale.hpp"
#include "marking/hand_ins/sharing.hpp"

/// A class's marking as a value: who handed in what, what the verdicts are, and what the teacher
/// made of it. Front ends run the hand-ins of the rows that wait, and give back their reports.
namespace marelle::marking {

/// A pupil's files as they were before another hand-in, and the mark that they earned.
struct Version {
    Outlines files;
    std::string chosen;
    std::optional<TypedFigure> mark;
};

struct Row {
    /// It never changes, and no other row has it.
    int number = 0;
    std::string name;
    /// True for a pupil of the class list.
    bool is_listed = false;
    /// Nothing for a pupil who is absent.
    std::optional<Submission> work;
    /// Moodle's number for the pupil or the group, once its worksheet has shown whose it is.
    std::string moodle_number;
    /// The path of the file that the teacher chose.
    std::string chosen;
    /// By the serial of a file, its text as the teacher mended it, and as they are still typing it.
    std::map<int, std::string> mended;
    std::map<int, std::string> drafts;
    /// The versions that are not marked, the one that was marked last at the end.
    std::vector<Version> earlier;
    /// It changes with what there is to mark. The two rows of a pair share it.
    int edition = 0;
    std::optional<Report> report;
    /// The `plain_code` of what was marked; empty if that is no one's work.
    std::string code;
    Judgement judgement;
    /// Its mark in the file that it was read from, or with the exercise before it was corrected,
    /// until the teacher changes anything.
    std::optional<Points> saved_mark;
    /// In the roll of a term, the mark that its exercises make.
    std::optional<Mark> combined;
    /// What was assumed. It is for the teacher alone.
    std::vector<Message> notes;

    bool is_waiting() const { return work && !report; }
};

struct Classroom {
    /// It must outlive this.
    const Exercise* exercise = nullptr;
    Scale scale;
    std::vector<Row> rows;
    /// The files that are no one's yet.
    Outlines strays;
    std::vector<Message> notes;
    std::vector<Receipt> receipts;
    /// The next number for a row, an edition, a criterion or a file.
    int counter = 1;

    Mark mark(const Row& row) const;
    bool has_list() const;
    /// The row of that number, or null.
    Row* find(int number);
};

Classroom make_classroom(const Exercise& exercise);

/// Gives each work a row. `receive` is for a class that may have some of them already.
void add_works(Classroom& room, Sharing sharing);

/// The files of the version that is marked; and those of all the versions, some several times.
const Outlines& files_of(const Row& row);
std::vector<const Outline*> all_files_of(const Row& row);

/// The text of one of the row's files, as the teacher mended it.
const std::string& text_of(const Row& row, const Outline& file);

/// Gives a row what the platform that `work` came through knows of its pupil.
void identify(Row& row, const Submission& work);

/// What there is to run for a row that has a work, as the teacher chose and mended it.
HandIn hand_in_of(const Row& row);

/// The one version of it that the row's report is about.
HandIn marked_hand_in_of(const Row& row);

/// Gives the report to the rows that are still at that edition.
void take_report(Classroom& room, int edition, const Report& report);

/// Has the row marked again.
void renew(Classroom& room, Row& row);

/// Adds a row, which does not keep the others in place. `work` is nothing for an absent pupil.
Row& add_row(Classroom& room, std::string name, std::optional<Submission> work);

/// Gives `row` the work of `source`: whole if it has none, and else beside its own.
void take_work(Classroom& room, Row& row, const Row& source);

/// Puts the listed rows first, in the order that they have, and sorts the others by name.
void sort_rows(Classroom& room);

/// The row's report under the row's name. That of an absent pupil has no verdicts.
Report report_of(const Classroom& room, const Row& row);

/// The row's status for people.
Message label_of(const Row& row);

}  // namespace marelle::marking
