#pragma once

#include <span>

#include "base/json_fields.hpp"
#include "front/front.hpp"

/// The JSON forms that `--json` and the pages share. Their keys are promised to scripts.
namespace marelle {

/// A cell, or several, as `[row, column]` from 1.
Json row_column(Position cell);
Json row_columns(std::span<const Position> cells);

Json level_json(std::optional<Level> level);
Json texts_json(std::span<const Message> messages, Language language);

/// A number, or its digits as a string where JavaScript would round it.
Json large_number(std::uint64_t number);

Json warnings_json(const std::vector<Error>& warnings, Language language);

/// Adds `level` and `number`.
void add_label(Json& json, const Label& label);

/// Adds `error`, if there is one.
void add_error(Json& json, const std::optional<Error>& error, Language language);

/// The parts of the two functions below that are the same for every game.
void add_heading(Json& json, std::string_view game, Size size, const Label& label, bool finished);
void add_history(Json& json, const Save& save, bool can_undo, bool can_redo, std::int64_t faults);

/// Adds what the player sees. It holds no secret of the puzzle, and no answer before the end.
template <Game G>
void add_view(Json& json, const Session<G>& session, Language language) {
    add_heading(json, G::name, size_of(session.puzzle()), session.puzzle().label,
                session.is_over());
    add_board(json, session, language);
}

/// Adds a game as it travels to a page: its view, its save, and what its buttons may do.
template <Game G>
void add_played(Json& json, const Session<G>& session, Language language) {
    add_view(member_of(json, "view"), session, language);
    add_history(json, session.save(), session.can_undo(), session.can_redo(), faults_of(session));
}

/// Adds what only `--json` says of a turn. A `notice` is the answer to a word such as `help`.
void add_hint_count(Json& json, int hints);
void add_notice(Json& json, const Message& notice, Language language);

/// The line that `--json` prints after a turn.
template <Front G>
std::string view_line(const Session<G>& session, const Turn<G>& turn, const Message& notice,
                      Language language) {
    return object_line([&](Json& json) {
        add_view(json, session, language);
        add_hint_count(json, session.help().hints);
        add_error(json, turn.error, language);
        add_answers(json, session, turn, language);
        add_notice(json, notice, language);
    });
}

}  // namespace marelle
