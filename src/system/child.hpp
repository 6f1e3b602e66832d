#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"
#include "marking/run/events.hpp"

namespace marelle::marking {

/// A program that is not trusted, and its caps.
struct Child {
    /// The program's full path, then its arguments. No shell reads them.
    std::vector<std::string> command;
    /// The whole environment, as `NAME=value`.
    std::vector<std::string> environment;
    std::string folder = "/";
    std::string_view input;
    /// A few bytes that it can read from descriptor 3.
    std::string_view side_input;
    /// Descriptors of ours that it gets as 4 and 5, unless they are -1.
    std::array<int, 2> lent{-1, -1};
    std::size_t memory_bytes = 0;
    std::size_t file_bytes = 0;
    std::size_t output_bytes = 0;
    /// How long it may wait, without computing or ending a line; and its processor time in all.
    std::chrono::seconds silence{0};
    std::chrono::seconds lifetime{0};
};

struct ChildRun {
    /// Standard output and standard error together.
    std::string output;
    /// `slow` if it waited too long, or if the processor timer that it sets itself ended it.
    Cutoff cutoff = Cutoff::none;
    /// What a `Sandbox` was asked about its job's machines.
    std::string tries;
};

/// Runs `child` to its end or to a cap, then ends whatever is left of its process group. Several
/// threads may call it at once.
Result<ChildRun> run_child(const Child& child);

}  // namespace marelle::marking
