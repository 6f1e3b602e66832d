#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/binero/files/file.hpp"
#include "games/binero/rules/game.hpp"
#include "games/cheese/rules/game.hpp"
#include "games/maze/files/file.hpp"
#include "games/maze/rules/game.hpp"
#include "play/library.hpp"
#include "play/session.hpp"
#include "sheets/worksheet.hpp"

/// The three games side by side, for the front ends, which learn at run time which one is meant.
namespace marelle::protocol {

/// In the order of the variants below.
enum class GameId { binero, maze, cheese };
inline constexpr std::array game_ids{GameId::binero, GameId::maze, GameId::cheese};

using AnyParams = std::variant<binero::Params, maze::Params, cheese::Params>;
using sheets::AnyPuzzle;
using AnySession = std::variant<Session<binero::Game>, Session<maze::Game>, Session<cheese::Game>>;

/// The game's fixed English name, and its title in the reader's language.
std::string_view name_of(GameId game);
Message title_of(GameId game);

/// The game of any of the variants above.
template <class... Each>
GameId game_of(const std::variant<Each...>& any) {
    return static_cast<GameId>(any.index());
}

/// The value among `values` whose `name_of` is `name`.
template <class Values>
std::optional<typename Values::value_type> named(const Values& values, std::string_view name) {
    for (const auto value : values) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

const std::vector<Shelf>& shelves_of(GameId game);

std::string to_code(const AnyPuzzle& puzzle);
using sheets::size_of;

/// The puzzle of a share code, of whichever game.
Result<AnyPuzzle> from_code(std::string_view code);

/// The game whose share codes start as `text` does.
std::optional<GameId> game_of_code(std::string_view text);

/// What to know before playing or printing a puzzle that somebody else made: that a Binero has no
/// solution, or several. It gives up on a grid that is too hard to tell quickly.
std::optional<Message> doubt_about(const AnyPuzzle& puzzle);

Result<AnySession> begin_session(AnyPuzzle puzzle);
Save save_of(const AnySession& session);
bool is_over(const AnySession& session);

/// Resumes a save, or begins the puzzle of a share code.
Result<AnySession> open_session(std::string_view save_or_code);

/// True if `text` is meant for `open_session`: a save or a single code, even a damaged one.
bool is_one_game(std::string_view text);

/// What a file may not say, for any game.
struct ReadOptions {
    binero::ReadOptions binero;
    maze::Choices maze;
    /// Draws a maze's missing start and exit, which otherwise take their usual places.
    std::optional<std::uint64_t> draw_with_seed;
    cheese::Rules cheese;
};

/// Reads the files of `game`.
Reader<AnyPuzzle> reader_of(GameId game, const ReadOptions& options);

}  // namespace marelle::protocol
