#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "marelle/result.hpp"
#include "screen/full_screen.hpp"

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
    /// How pages look when they are printed.
    screen::Look look() const {
        return {.language = language_, .colour = colour_, .by_lines = true};
    }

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
    screen::FullScreen* full_screen();
    /// True while the whole screen is taken.
    bool has_full_screen() const { return full_screen_.has_value(); }
    /// Has the next page say `note` first.
    void announce(screen::Note note) { news_.push_back(std::move(note)); }
    std::vector<screen::Note> take_news() { return std::exchange(news_, {}); }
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

    bool may_take_screen() const { return interactive_ && on_screen_ && !plain_; }
    void leave_full_screen();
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
    std::optional<screen::FullScreen> full_screen_;
    std::vector<screen::Note> news_;
    std::optional<Message> farewell_;

    std::mutex mutex_;
    Clock::time_point work_started_ = Clock::now();
    Clock::time_point progress_drawn_;
    bool progress_visible_ = false;
};

}  // namespace marelle
