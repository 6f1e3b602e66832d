#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "marelle/result.hpp"

namespace marelle {

/// Starts a program of the PATH with these words as its name and arguments; no shell reads them.
/// What it prints goes to standard error. Gives nothing if there is no such program.
std::optional<pid_t> start_program(std::vector<std::string> words);

enum class Outcome { succeeded, failed, not_found };

/// Starts a program in the same way, and tells `progress` now and then until it has ended. It is
/// killed if `progress` says to stop.
Outcome run_program(std::vector<std::string> words, const Progress& progress);

}  // namespace marelle
