#pragma once

#include <functional>
#include <set>

#include "marking/classroom/classroom.hpp"
#include "marking/term/work_file.hpp"

/// A class over several exercises, fed by its pupils' work files. It is made of `Classroom`s, which
/// the front end holds, marks and edits as it does any other.
namespace marelle::marking {

/// One exercise of the table.
struct TermColumn {
    /// Its `id_in_work_files`.
    std::string id;
    /// What it counts for in the one mark.
    Points weight = 0;
    /// It has a row for each of the roll's, in the same order and with the same number. Null while
    /// the exercise is missing.
    Classroom* room = nullptr;
    /// By the number of a row, what tells the works that it was last given from any others.
    std::map<int, std::string> stamps;
};

struct Term {
    /// Who is who, and the one mark. Its exercise is `any_exercise`, and each of its files stands
    /// for the portfolio of that serial.
    Classroom* roll = nullptr;
    /// Gives the class for the exercise of that id, or null if only pupils have that exercise.
    std::function<Classroom*(const std::string& id)> room_for;
    std::map<int, Portfolio> portfolios;
    /// In teaching order.
    std::vector<TermColumn> columns;
    /// The serials that each row of the roll held at the last `update`.
    std::map<int, std::set<int>> holdings;
};

/// Takes in work files, and says what changed. For each exercise, the latest save counts.
std::vector<Message> receive(Term& term, std::vector<Portfolio> portfolios);

/// Has the columns follow the roll, and the one mark follow the columns. Call it after any change
/// of either. It costs little when there is nothing to do.
void update(Term& term);

/// Sets the weight of a column, as the teacher typed it. An empty `text` is 0.
Result<void> set_weight(Term& term, const std::string& id, std::string_view text);

/// True if the portfolio of that `serial` has code for the exercise.
bool has_code_in(const Term& term, int serial, const std::string& id);

/// What the portfolios of a row of the roll hold of one exercise.
std::vector<const ExerciseWork*> works_of(const Term& term, const Row& pupil,
                                          const std::string& id);

}  // namespace marelle::marking
