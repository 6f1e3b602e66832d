#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/message.hpp"

/// Marking pupils' Python. The engine chooses the calls and judges what comes back; a front end
/// runs the harness of data/exercises/harness in between.
namespace marelle::marking {

enum class Game { binero, maze, cheese };

/// What a pupil is asked to write.
struct Exercise {
    Game game = Game::binero;
    /// The game's fixed name.
    std::string name;
    /// The file to write, without `.py`.
    std::string module;
    /// The functions, in the statement's order.
    std::vector<std::string> functions;
    /// True if the hand-in has a window, whose last function must call all the others.
    bool has_interface = false;

    std::string file_name() const { return module + ".py"; }
};

/// The exercise of `binero`, `maze` or `cheese`.
std::optional<Exercise> exercise_named(std::string_view game);

/// A file's name and its content in UTF-8.
struct TextFile {
    std::string path;
    std::string text;
};

/// What the pupil is given: the statement in Markdown, the file to fill in, then any others.
std::vector<TextFile> handout(const Exercise& exercise, Language language);

}  // namespace marelle::marking
