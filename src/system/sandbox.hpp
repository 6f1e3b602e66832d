#pragma once

#include <string>
#include <string_view>

#include "marelle/result.hpp"
#include "system/child.hpp"

namespace marelle::marking {

enum class Isolation { bubblewrap, none };

/// The newest Python of the system or of PATH that is a program, and not a version manager's
/// script.
Result<std::string> find_python();

/// Where pupils' code runs. Under bubblewrap it sees only Python's own files and an empty `/tmp`,
/// has no network, and cannot start a process. The caps on time, memory and output hold either way.
class Sandbox {
public:
    /// Tries it once, and says why not if Python cannot be run this way.
    static Result<Sandbox> open(Isolation isolation);

    /// Runs a Python program on the first line of `input`; the others are machines that it may
    /// question. Several threads may call it at once.
    Result<ChildRun> run(std::string_view program, std::string_view input) const;

private:
    Sandbox() = default;

    /// The command, up to the program's text.
    std::vector<std::string> command_;
    std::string filter_;
    Isolation isolation_ = Isolation::bubblewrap;
};

}  // namespace marelle::marking
