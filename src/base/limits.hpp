#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit on input. docs/limits.md lists them for users.
namespace marelle::limits {

inline constexpr std::size_t file_bytes = std::size_t{128} << 20;
inline constexpr int nesting = 32;
/// A side of a grid, for the tools.
inline constexpr int tool_side = 2000;
/// A side of a grid that is played, printed or taught. It is above the 30 of
/// generated games, so that those of contests fit.
inline constexpr int play_side = 64;
inline constexpr int generated_play_side = 30;
/// The empty rows or columns that a spreadsheet may leave around a grid.
inline constexpr int margin = 1024;
inline constexpr std::int64_t cell_value = 1'000'000'000;
inline constexpr int batch = 10'000'000;
inline constexpr int printed_puzzles = 5000;
inline constexpr int moves = 1'000'000;
inline constexpr int typed_line_bytes = 4'000'000;
/// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t elapsed_ms = (std::int64_t{1} << 53) - 1;

}  // namespace marelle::limits
