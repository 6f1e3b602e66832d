#pragma once

#include "terminal/terminal.hpp"

/// A page is drawn once, and then shown on the whole screen or printed.
namespace marelle {

/// Lines, or a board, as text to write, in colour if the terminal has some.
std::string printed(const std::vector<screen::Line>& lines, const Terminal& terminal);
std::string printed(const screen::Board& board, const Terminal& terminal);

/// Prints the board, the counters, the terminal's news and the notes.
void print_scene(const screen::Scene& scene, Terminal& terminal);

/// Asks for a line. Nothing if the player leaves instead.
std::optional<std::string> ask_line(const Message& question, Terminal& terminal);

/// The same at the foot of a page, if it is on the whole screen.
std::optional<std::string> ask_on_page(const screen::Draw& draw, const Message& question,
                                       Terminal& terminal);

/// Shows a page, and does what the next key or typed line asks of it. With a `wait`, it then gives
/// a `tick` instead. A screen is a loop:
///
///     while (run_page(draw, terminal) != screen::Event::leave) {}
screen::Event run_page(const screen::Draw& draw, Terminal& terminal,
                       std::optional<screen::Milliseconds> wait = {});

}  // namespace marelle
