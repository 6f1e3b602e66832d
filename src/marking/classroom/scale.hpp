#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/report/report.hpp"

/// From verdicts to a mark.
namespace marelle::marking {

/// In hundredths, so that sums are exact.
using Points = int;
inline constexpr Points one_point = 100;
inline constexpr Points most_points = 1000 * one_point;
inline constexpr std::size_t most_criteria = 200;

/// `12.5`, or `12,5` with a decimal comma. Reading takes either, with up to two decimals.
std::string points_text(Points points, bool decimal_comma);
std::optional<Points> read_points(std::string_view text);
/// The same, with the decimal sign of each language.
Message points_message(Points points);

/// `points` out of `from`, as so many out of `to`, to the nearest `step`.
Points rescaled(Points points, Points from, Points to, Points step = 1);

struct Criterion {
    enum class Kind { function, tests, docstrings, window, report, effort, question, own, unknown };

    /// `function NAME`, `tests`, `docstrings`, `window`, `report`, `effort`, `question NUMBER`,
    /// or `own NUMBER`.
    std::string key;
    Points points = 0;
    /// What the teacher calls one of their own.
    std::string label;

    /// What its key stands for.
    Kind kind() const;
    /// True if only a person can judge it.
    bool is_by_hand() const {
        return kind() == Kind::report || kind() == Kind::effort || kind() == Kind::question ||
               kind() == Kind::own;
    }
    Message title() const;
};

/// The key of a question's criterion.
std::string key_of(const WrittenQuestion& question);

struct Scale {
    std::vector<Criterion> criteria;
    Points out_of = 20 * one_point;
};

/// Twenty points: a few for each other thing that the exercise asks for, the rest for its
/// functions and its questions.
Scale usual_scale(const Exercise& exercise);

/// What the report says of a criterion, in a few words; nothing for one that is judged by hand.
Message grounds_for(const Criterion& criterion, const Report& report);

/// A number as the teacher typed it, so that it survives any change of the scale.
struct TypedFigure {
    Points points = 0;
    Points out_of = 0;
    /// The `basis_of` the files that it was typed for.
    std::int64_t basis = 0;

    Points brought_to(Points worth) const { return rescaled(points, out_of, worth); }
};

/// What the teacher entered for one pupil.
struct Judgement {
    /// By the key of their criterion.
    std::map<std::string, TypedFigure> figures;
    std::optional<TypedFigure> mark;
    std::string comment;
    /// The provisional mark that they let into gradebooks.
    std::optional<Points> accepted;

    bool empty() const { return figures.empty() && !mark && comment.empty(); }
};

struct Mark {
    struct Score {
        /// What the verdicts suggest, and what counts. Nothing if it waits for the teacher.
        std::optional<Points> proposed;
        std::optional<Points> points;
    };

    /// One for each criterion.
    std::vector<Score> scores;
    /// The sum of those that have a figure, and what they are worth.
    Points earned = 0;
    Points possible = 0;
    /// That, brought to the scale's total; and the mark that counts. Nothing if no function was
    /// judged, by Marelle or by the teacher.
    std::optional<Points> proposed;
    std::optional<Points> points;
    /// True if that mark leaves out a criterion that waits for the teacher.
    bool is_provisional = false;
    /// True if it is provisional, and the teacher has not accepted it as it stands.
    bool is_held_back = false;
};

/// `report` is null for a pupil who is absent, or not marked yet.
Mark mark_of(const Exercise& exercise, const Scale& scale, const Report* report,
             const Judgement& judgement);

}  // namespace marelle::marking
