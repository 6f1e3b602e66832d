#pragma once

#include <optional>
#include <string>

#include "base/json_fields.hpp"
#include "marelle/message.hpp"

namespace marelle::marking {

/// Why some Python did not finish, or could not be started. docs/harness.md describes each.
enum class StopKind {
    // What the pupil's code did.
    raised,
    assertion,
    slow,
    input,
    memory,
    recursion,
    exit,
    crash,
    unwritten,
    syntax,
    cheats,
    // Why there is no function to call.
    missing,
    nested,
    in_block,
    variable,
    // Marelle's own limits, from here to the end.
    module,
    newer_syntax,
    newer_name,
    stand_in,
    file,
    sandbox,
    stack,
    depth,
    long_load,
    overrun,
};

struct Stop {
    StopKind kind = StopKind::crash;
    /// The exception; or what is lacking, such as a module.
    std::string text;
    /// The last of the pupil's lines that ran, and its function.
    std::string file;
    int line = 0;
    std::string inside;
    /// The likely cause of an exception.
    Message cause;
    /// True if a name was not defined.
    bool lacks_a_name = false;

    /// True if the cause lies with Marelle, so that no verdict may come of it.
    bool is_limit() const { return kind >= StopKind::module; }
};

/// The stop that a line of the harness tells of, if any. A kind that is not known is `raised`.
std::optional<Stop> read_stop(const Json& line);

}  // namespace marelle::marking
