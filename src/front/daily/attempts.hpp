#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_fields.hpp"
#include "front/daily/day.hpp"
#include "marelle/level.hpp"

/// What is stored of the puzzles of the day. An attempt is only ever added or finished, and all
/// else is computed from the attempts, so two tabs or two devices merge by putting theirs together.
namespace marelle::daily {

/// How a game ended.
struct Outcome {
    bool helped = false;
    /// What the game holds against a player before their time.
    std::int64_t faults = 0;
    std::int64_t elapsed_ms = 0;

    /// The better one is the lesser.
    friend auto operator<=>(const Outcome&, const Outcome&) = default;
};

struct Finish {
    /// Since 1970, in UTC.
    std::int64_t ms = 0;
    Outcome outcome;
};

/// A day's puzzle that the player opened.
struct Attempt {
    std::string game;
    Day day;
    /// It keeps the day's puzzle, whatever a later generator makes.
    std::string code;
    Level level = Level::easy;
    Moment begun;
    std::optional<Finish> finish;
};

/// Those of one game, in any order.
using Attempts = std::vector<Attempt>;

/// True if it was begun on its day and, at `ms`, the next day was not over where it was begun.
bool is_on_time(const Attempt& attempt, std::int64_t ms);

/// The one that speaks for `day`: the first to finish, or else the first begun. Null if none.
const Attempt* first_on(const Attempts& attempts, Day day);

/// True if opening the puzzle of `day` is a new attempt: the first, or the first on that very day.
bool is_new_attempt(const Attempts& attempts, Day day, Moment now);

/// The name under which it is stored, which is the same on every device and changes as it finishes.
std::string name_of(const Attempt& attempt);

/// Its stored form, and the reverse, which gives nothing for what is damaged or of another version.
Json to_json(const Attempt& attempt);
std::optional<Attempt> read_attempt(const Json& json);

/// Reads the object at `path`.
Moment read_moment(JsonFields& fields, const std::string& path);

}  // namespace marelle::daily
