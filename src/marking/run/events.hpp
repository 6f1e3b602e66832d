#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/kinds.hpp"
#include "marelle/result.hpp"
#include "marking/run/stop.hpp"
#include "marking/value.hpp"

/// The lines that the Python harness sends to the engine. docs/harness.md lists them. The pupil's
/// code can write any, so none is trusted.
namespace marelle::marking {

namespace limits {
/// The turns of loops and calls of functions that one call may take, unless the model needs many.
/// The slowest sensible solutions take a third of this.
inline constexpr int steps = 1'000'000;
/// A pupil may always take this many times the model's steps.
inline constexpr int margin = 20;
/// The processor time of that many `steps`, outside a browser.
inline constexpr int seconds = 2;
/// What a front end keeps of one run's output.
inline constexpr std::size_t output_bytes = std::size_t{8} << 20;
}  // namespace limits

/// Why a front end ended a run: one piece of work took too long; the whole of it did, though no
/// piece did; the browser's stack was full.
enum class Cutoff { none, slow, overrun, stack };

/// The cutoff that a page names by one of those four words.
Cutoff cutoff_named(std::string_view word);

/// What one run of the harness wrote.
struct Run {
    std::string_view output;
    Cutoff cutoff = Cutoff::none;
    /// What it asked of its job's machines, as the front end noted it.
    std::string_view tries;
};

/// The fields of a line. One that is missing or of another type is empty.
const Json& member(const Json& object, const char* key);
std::string text_member(const Json& object, const char* key);
int count_member(const Json& object, const char* key);
bool flag_member(const Json& object, const char* key);
Value value_member(const Json& object, const char* key);

/// The member of an enum that a field names, where `words` has their names in order.
template <class Kind>
std::optional<Kind> kind_member(const Json& object, const char* key,
                                std::span<const std::string_view> words) {
    return kind_named<Kind>(text_member(object, key), words);
}

/// Gives each line of `run` after the first. Fails if the harness never started, which is no fault
/// of the code that it was to run.
Result<void> for_each_line(const Run& run, const std::function<void(const Json&)>& take);

/// The stop that stands for the end of a run that did not finish.
Stop death_of(const Run& run);

}  // namespace marelle::marking
