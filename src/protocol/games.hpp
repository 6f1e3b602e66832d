#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "games/all.hpp"

/// The games side by side, for code that learns at run time which one is meant.
namespace marelle::protocol {

template <class Games>
struct Each;

template <class... G>
struct Each<std::variant<G...>> {
    static constexpr std::array<AnyGame, sizeof...(G)> games{G{}...};
    using Puzzle = std::variant<typename G::Puzzle...>;
    using Playing = std::variant<Session<G>...>;
};

inline constexpr std::array all_games = Each<AnyGame>::games;
using AnyPuzzle = Each<AnyGame>::Puzzle;
using AnySession = Each<AnyGame>::Playing;

/// The game's fixed English name, and the reverse.
std::string_view name_of(AnyGame game);
std::optional<AnyGame> game_named(std::string_view name);

/// The key of its name in the reader's language.
SentenceKey title_of(AnyGame game);

Profile profile_of(AnyGame game);

/// The level of its puzzle for that day.
Level level_on(AnyGame game, daily::Day day);

/// The game whose share codes start as `text` does.
std::optional<AnyGame> game_of_code(std::string_view text);

/// The puzzle of a share code, of whichever game.
Result<AnyPuzzle> from_code(std::string_view code);

/// Reads the files of `game`; front/front.hpp says how.
Reader<AnyPuzzle> reader_of(AnyGame game, Arguments& arguments, std::optional<std::uint64_t> seed);

Result<AnySession> begin_session(const AnyPuzzle& puzzle);

/// Resumes a save, or begins the puzzle of a share code.
Result<AnySession> open_session(std::string_view save_or_code);

/// True if `text` is meant for `open_session`: a save or a single code, even a damaged one.
bool is_one_game(std::string_view text);

/// Calls `visit(game, puzzle)`, each with its own type.
template <class Visit>
auto visit_puzzle(const Visit& visit, const AnyPuzzle& puzzle) {
    const auto typed = [&]<Game G>(G game) {
        return visit(game, std::get<typename G::Puzzle>(puzzle));
    };
    return std::visit(typed, all_games[puzzle.index()]);
}

}  // namespace marelle::protocol
