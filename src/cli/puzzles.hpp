#pragma once

#include <functional>
#include <string>

#include "cli/batch.hpp"
#include "cli/options.hpp"
#include "protocol/reports.hpp"

/// Where commands get their puzzles: files, the generator and the library.
namespace marelle::cli {

/// A puzzle of a file.
struct Source {
    protocol::AnyPuzzle puzzle;
    protocol::Origin origin;
    /// For the language and the colours of an answer.
    const Terminal* terminal = nullptr;
    Progress progress;
};

/// The first puzzle of the first operand, or the one that `--pick` names. It shows the warnings.
Result<Source> one_source(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                          const protocol::ReadOptions& options);

/// The puzzle of the operand if there is one, and otherwise the one that the options describe.
Result<protocol::AnyPuzzle> puzzle_to_play(protocol::GameId game, Arguments& arguments,
                                           Terminal& terminal);

/// Prints what `answer` replies for each puzzle of each operand, in order. It is called on several
/// threads. A bad file or puzzle is reported, and the others are still answered.
Result<Exit> answer_each(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                         const std::function<Reply(const Source&)>& answer);

/// Runs `generate`. Without `--json`, `write` gives the text of each puzzle.
Result<Exit> generate_each(protocol::GameId game, Arguments& arguments, Terminal& terminal,
                           const std::function<std::string(const protocol::AnyPuzzle&)>& write);

}  // namespace marelle::cli
