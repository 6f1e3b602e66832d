#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/cheese/hints/lesson.hpp"
#include "games/cheese/solver/compare.hpp"
#include "games/maze/hints/explore.hpp"
#include "protocol/turn.hpp"

/// The lines that `--json` prints, each with its ending. docs/commands.md lists their keys.
namespace marelle::protocol {

/// Which puzzle of which file a line is about.
struct Origin {
    std::string file;
    /// From 1.
    std::int64_t index = 1;
    std::string name;
    Language language = Language::english;
};

/// The view after a turn. A `notice` is the answer to a word such as `help` or `save`.
std::string view_line(const AnySession& session, const Turn& turn, const Message& notice,
                      Language language);

/// What `generate` prints. A library puzzle has no seed.
std::string generated_line(const AnyPuzzle& puzzle, std::optional<std::uint64_t> seed);

std::string solved_line(const Origin& origin, const binero::Puzzle& puzzle,
                        const binero::Answer& answer, const binero::Diagnosis& diagnosis);
std::string checked_line(const Origin& origin, const binero::Verdict& verdict);
std::string graded_line(const Origin& origin, std::optional<Level> level, const Message& text);
std::string hinted_line(const Origin& origin, std::span<const binero::Hint> steps,
                        const Message& text);
std::string counted_line(const Origin& origin, std::optional<std::uint64_t> count);

std::string solved_line(const Origin& origin, const maze::Puzzle& puzzle, const maze::Route& route);
std::string explored_line(const Origin& origin, maze::Explorer explorer,
                          const maze::Exploration& done);
std::string converted_line(const Origin& origin, const maze::Puzzle& puzzle, maze::Format format);

std::string solved_line(const Origin& origin, const cheese::Hunt& solved, bool with_table);
std::string compared_line(const Origin& origin, const cheese::Trial& trial);

/// Every step of the lesson.
std::string lesson_line(const cheese::Lesson& lesson, Language language);

/// The moves of a walk, in `zqsd`.
std::string letters_of(std::span<const maze::Step> steps);

/// A file that a command wrote, with its number of pages.
std::string printed_line(std::string_view file, std::size_t pages);

/// A file that a command opened or wrote.
std::string file_line(std::string_view file);

}  // namespace marelle::protocol
