#pragma once

#include "front/json.hpp"
#include "protocol/games.hpp"

/// The typed functions on any game, for tests that hold for all.
namespace marelle::protocol {

/// A turn of any game, and the line that `--json` prints for it.
struct Played {
    std::optional<Error> error;
    std::string line;
};

inline Played play(AnySession& session, std::string_view line, bool amends,
                   const Progress& progress) {
    const auto play_it = [&](auto& each) {
        const auto turn =
            amends ? marelle::amend_last(each, line) : marelle::play_line(each, line, progress);
        return Played{turn.error, view_line(each, turn, {}, Language::french)};
    };
    return std::visit(play_it, session);
}

inline Played play_line(AnySession& session, std::string_view line, const Progress& progress = {}) {
    return play(session, line, false, progress);
}

inline Played amend_last(AnySession& session, std::string_view move) {
    return play(session, move, true, {});
}

inline Save save_of(const AnySession& session) {
    return std::visit([](const auto& each) { return each.save(); }, session);
}

inline bool is_over(const AnySession& session) {
    return std::visit([](const auto& each) { return each.is_over(); }, session);
}

inline std::string shown(AnySession session) {
    return play_line(session, "").line;
}

inline std::string code_of(const AnyPuzzle& puzzle) {
    return visit_puzzle([]<Game G>(G, const auto& each) { return encode<G>(each); }, puzzle);
}

/// The puzzle that options such as `size=4 seed=1` ask for.
inline AnyPuzzle puzzle_of(AnyGame game, std::string_view options) {
    Arguments arguments;
    arguments.set_defaults(options);
    return std::visit(
        [&](auto each) { return AnyPuzzle(make_to_play(each, arguments, {}).value()); }, game);
}

}  // namespace marelle::protocol
