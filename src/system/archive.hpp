#pragma once

#include <string>
#include <vector>

#include "marking/intake.hpp"

namespace marelle::marking {

/// The files of the zip at `path`, with those of the zips inside it. It is read in memory, as
/// `plan_files` says, and nothing is ever written.
Result<std::vector<Entry>> read_zip(const std::string& path, Purpose purpose, Intake& intake);

/// Adds a zip's `content` to `entries` as the folder `path`, or else one entry with its fault.
void add_zip(const std::string& path, Result<std::vector<Entry>> content,
             std::vector<Entry>& entries);

}  // namespace marelle::marking
