#pragma once

#include <optional>
#include <string>

#include "marking/entry.hpp"

/// Python that was handed in as something else.
namespace marelle::marking {

/// The code in a platform's online text, if it defines something; or that of a `.txt` which starts
/// as a program does.
std::optional<std::string> python_in(const Entry& file);

}  // namespace marelle::marking
