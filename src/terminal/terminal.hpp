#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "marelle/result.hpp"
#include "screen/stage.hpp"

namespace marelle {

/// Standard input, output and error. Several threads may write through it at once.
class Terminal {
public:
    /// With `plain`, it never takes the whole screen.
    Terminal(Language language, bool json, bool plain = false);
    /// For tests: a person plays on `display`.
    Terminal(Language language, std::unique_ptr<screen::Display> display);

    Language language() const { return language_; }
    /// True under `--json`: standard output then takes nothing but lines of JSON.
    bool json() const { return json_; }
    /// True if a person is typing, rather than a program or a file.
    bool interactive() const { return interactive_; }
    bool has_colour() const { return colour_; }

    std::string text(const Message& message) const { return message.text(language_); }

    /// `text` in colour, if standard output is a terminal and `NO_COLOR` is not set.
    std::string paint(std::string_view text, Ink ink) const;

    /// Writes to standard output. A closed pipe ends the program quietly, and a full disk ends it
    /// with an error.
    void write(std::string_view text);
    /// Writes a sentence, wrapped on a terminal, and ends the line.
    void say(const Message& message, Ink ink = Ink::plain);
    void flush();

    /// Writes to standard error.
    void complain(const Error& error);
    void warn(const Error& warning);

    /// Takes the whole screen, until something is written. Null if play must go line by line.
    screen::Stage* stage();
    /// True while the whole screen is taken.
    bool has_stage() const { return stage_.has_value(); }
    /// The warnings that the whole screen hides, and has not shown yet.
    std::vector<screen::Note> take_warnings() { return std::exchange(warnings_, {}); }
    /// What to say once the screen is given back.
    void say_on_leaving(std::optional<Message> farewell) { farewell_ = std::move(farewell); }
    /// True if there is something to say then: the last game was left unfinished, and kept.
    bool has_farewell() const { return farewell_.has_value(); }

    /// Shows `prompt` and reads a line. Gives nothing at the end of the input, or after Ctrl-C.
    std::optional<std::string> ask(std::string_view prompt);

    /// After a puzzle came through standard input, takes the moves from the keyboard, if the output
    /// is on a screen.
    void listen_to_keyboard();

    /// From now on Ctrl-C only makes `interrupted` true, so that a game can be kept first.
    static void catch_interrupts();
    static bool interrupted();

    /// Shows how far work has gone, once it has lasted a second, if standard error is a terminal.
    /// Gives false after Ctrl-C, as a `Progress` does to stop.
    bool show_progress(double done);
    Progress progress();

private:
    using Clock = std::chrono::steady_clock;

    void leave_stage();
    void erase_progress();
    void check_output(bool written) const;

    Language language_;
    bool json_;
    bool interactive_;
    bool on_screen_;
    bool colour_;
    bool shows_progress_;
    bool plain_;

    std::unique_ptr<screen::Display> display_;
    std::optional<screen::Stage> stage_;
    std::vector<screen::Note> warnings_;
    std::optional<Message> farewell_;

    std::mutex mutex_;
    Clock::time_point work_started_ = Clock::now();
    Clock::time_point progress_drawn_;
    bool progress_visible_ = false;
};

}  // namespace marelle
