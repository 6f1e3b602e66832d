#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "binero/file.hpp"
#include "binero/game.hpp"
#include "cheese/game.hpp"
#include "core/session.hpp"
#include "maze/file.hpp"
#include "maze/game.hpp"

/// The three games side by side, for the front ends, which learn at run time which one is meant.
namespace marelle::api {

/// In the order of the variants below.
enum class GameId { binero, maze, cheese };
inline constexpr std::array game_ids{GameId::binero, GameId::maze, GameId::cheese};

using AnyParams = std::variant<binero::Params, maze::Params, cheese::Params>;
using AnyPuzzle = std::variant<binero::Puzzle, maze::Puzzle, cheese::Puzzle>;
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

std::string to_code(const AnyPuzzle& puzzle);
Size size_of(const AnyPuzzle& puzzle);

/// The puzzle of a share code, of whichever game.
Result<AnyPuzzle> from_code(std::string_view code);

/// True if `text` starts as the share code of one of the games does.
bool looks_like_code(std::string_view text);

Result<AnySession> begin_session(AnyPuzzle puzzle);
Save save_of(const AnySession& session);
bool is_over(const AnySession& session);

/// Resumes a save, or begins the puzzle of a share code.
Result<AnySession> open_session(std::string_view save_or_code);

/// What a file may not say, for any game.
struct ReadOptions {
    binero::ReadOptions binero;
    maze::Choices maze;
    /// Draws a maze's missing start and exit, which otherwise take their usual places.
    std::optional<std::uint64_t> draw_with_seed;
    /// Optional. Sees each maze as its file gives it, before its start and exit are filled in.
    std::function<void(const maze::Map&)> on_map;
    cheese::Rules cheese;
};

/// Hands each puzzle of a file of `game` to `sink`. The file may also be a list of share codes.
Result<void> read_puzzles(GameId game, Input& input, const ReadOptions& options,
                          const Sink<AnyPuzzle>& sink);

}  // namespace marelle::api
