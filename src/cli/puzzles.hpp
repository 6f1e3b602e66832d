#pragma once

#include <functional>
#include <string>

#include "api/reports.hpp"
#include "cli/batch.hpp"
#include "cli/options.hpp"

/// Where commands get their puzzles: files, the generator and the library.
namespace marelle::cli {

/// A puzzle of a file.
struct Source {
    api::AnyPuzzle puzzle;
    api::Origin origin;
    /// For the language and the colours of an answer.
    const Terminal* terminal = nullptr;
    Progress progress;
};

/// True if an operand is a share code rather than the name of a file.
bool is_share_code(const std::string& operand);

/// Hands `sink` the puzzles of a file or of a share code, with their rank from 1, or only the one
/// that `pick` names by rank or by name. Its error, and those of the puzzles, name the file.
Result<void> read_picked(
    api::GameId game, const std::string& path, const api::ReadOptions& options,
    const std::optional<std::string>& pick, const Progress& progress,
    const std::function<bool(Found<api::AnyPuzzle> found, std::int64_t rank)>& sink);

/// The first puzzle of the first operand, or the one that `--pick` names. It shows the warnings.
Result<Source> one_source(api::GameId game, Arguments& arguments, Terminal& terminal,
                          const api::ReadOptions& options);

/// The puzzle of the operand if there is one, and otherwise the one that the options describe.
Result<api::AnyPuzzle> puzzle_to_play(api::GameId game, Arguments& arguments, Terminal& terminal);

/// Prints what `answer` replies for each puzzle of each operand, in order. It is called on several
/// threads. A bad file or puzzle is reported, and the others are still answered.
Result<Exit> answer_each(api::GameId game, Arguments& arguments, Terminal& terminal,
                         const std::function<Reply(const Source&)>& answer);

/// Runs `generate`. Without `--json`, `write` gives the text of each puzzle.
Result<Exit> generate_each(api::GameId game, Arguments& arguments, Terminal& terminal,
                           const std::function<std::string(const api::AnyPuzzle&)>& write);

/// A puzzle's size, level and number in words.
Message description_of(Size size, const Label& label);

/// A comment line that describes a puzzle and gives its code.
std::string comment_on(const api::AnyPuzzle& puzzle, const Terminal& terminal);

/// A comment line that names a puzzle's file, rank and title.
std::string heading_of(const Source& source);

}  // namespace marelle::cli
