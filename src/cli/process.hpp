#pragma once

#include <string>
#include <vector>

namespace marelle::cli {

enum class Outcome { succeeded, failed, not_found };

/// Runs a program of the PATH with these words as its name and arguments; no shell reads them.
/// What it prints goes to standard error. Without `wait`, starting it is success.
Outcome run_program(std::vector<std::string> words, bool wait = true);

}  // namespace marelle::cli
