#include "terminal/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "screen/layout.hpp"
#include "system/curses_display.hpp"
#include "system/files.hpp"

namespace marelle {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t interrupt_seen = 0;

/// Without `SA_RESTART`, so that the signal also ends a read that is waiting.
void on_signal(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    sigaction(number, &action, nullptr);
}

bool is_dumb() {
    const char* kind = std::getenv("TERM");
    return kind != nullptr && std::string_view(kind) == "dumb";
}

bool colour_is_wanted() {
    const char* refusal = std::getenv("NO_COLOR");
    return (refusal == nullptr || *refusal == '\0') && !is_dumb();
}

void write_error(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

}  // namespace

Terminal::Terminal(Language language, bool json, bool plain)
    : language_(language),
      json_(json),
      interactive_(isatty(STDIN_FILENO) == 1),
      on_screen_(isatty(STDOUT_FILENO) == 1),
      colour_(on_screen_ && !json && colour_is_wanted()),
      shows_progress_(isatty(STDERR_FILENO) == 1),
      plain_(plain || json || is_dumb()) {
    // A failed write is then an error to handle. Unlike SIG_IGN, children do not inherit a handler.
    on_signal(SIGPIPE, [](int) {});
    on_signal(SIGXFSZ, [](int) {});
    // The sentence is made now, while there is memory for it.
    static const std::string no_memory = "marelle: " + text(Message("cli.no_memory")) + "\n";
    std::set_new_handler([] {
        abandon_terminal();
        std::fflush(stdout);
        write_error(no_memory);
        std::_Exit(2);
    });
}

Terminal::Terminal(Language language, std::unique_ptr<screen::Display> display)
    : Terminal(language, false) {
    interactive_ = true;
    display_ = std::move(display);
    full_screen_.emplace(*display_, language_, news_);
}

screen::FullScreen* Terminal::full_screen() {
    if (!full_screen_ && may_take_screen()) {
        flush();
        // Before ncurses starts, which would otherwise end the program on Ctrl-C.
        catch_interrupts();
        display_ = take_terminal(colour_, interrupted);
        plain_ = display_ == nullptr;
        if (display_) {
            full_screen_.emplace(*display_, language_, news_);
        }
    }
    return full_screen_ ? &*full_screen_ : nullptr;
}

void Terminal::leave_full_screen() {
    if (!full_screen_) {
        return;
    }
    full_screen_.reset();
    display_.reset();
    // A Ctrl-D that ended an earlier console must not end the next.
    std::clearerr(stdin);
    for (const screen::Note& warning : take_news()) {
        write_error("marelle: " + text(warning.text) + "\n");
    }
    if (const std::optional<Message> farewell = std::exchange(farewell_, {})) {
        say(*farewell);
    }
}

std::string Terminal::paint(std::string_view text, Ink ink) const {
    constexpr std::array<std::string_view, 8> codes{"", "2", "1", "1;36", "32", "1;31", "33", "7"};
    if (!colour_ || ink == Ink::plain) {
        return std::string(text);
    }
    return "\x1B[" + std::string(codes.at(static_cast<std::size_t>(ink))) + "m" +
           std::string(text) + "\x1B[0m";
}

void Terminal::check_output(bool written) const {
    if (written || errno == EINTR) {
        return;
    }
    if (errno == EPIPE) {
        std::_Exit(0);
    }
    write_error("marelle: " + text(Message("file.output").with("cause", system_cause(errno))) +
                "\n");
    std::_Exit(2);
}

void Terminal::write(std::string_view text) {
    leave_full_screen();
    const std::lock_guard lock(mutex_);
    if (on_screen_) {
        erase_progress();
    }
    check_output(text.empty() || std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void Terminal::say(const Message& message, Ink ink) {
    write(paint(on_screen_ ? wrap(text(message), text_width) : text(message), ink) + "\n");
}

void Terminal::flush() {
    leave_full_screen();
    const std::lock_guard lock(mutex_);
    erase_progress();
    check_output(std::fflush(stdout) == 0);
}

void Terminal::complain(const Error& error) {
    flush();
    write_error("marelle: " + error.text(language_) + "\n");
}

void Terminal::warn(const Error& warning) {
    if (!full_screen_) {
        complain({Message("cli.warning").with("text", warning.text(language_))});
    }
    // A batch may warn a million times, and never takes the screen.
    constexpr std::size_t most_warnings = 10;
    if ((full_screen_ || may_take_screen()) && news_.size() < most_warnings) {
        announce({verbatim(warning.text(language_)), Ink::accent});
    }
}

std::optional<std::string> Terminal::ask(std::string_view prompt) {
    write(prompt);
    flush();
    std::string line;
    int character = interrupted() ? EOF : std::getchar();
    const bool ended = character == EOF;
    for (; character != EOF && character != '\n'; character = std::getchar()) {
        // What is past the limit is dropped; one byte more is enough for the line to be refused.
        if (line.size() <= limits::typed_line_bytes) {
            line += static_cast<char>(character);
        }
    }
    work_started_ = Clock::now();
    if (ended || interrupted()) {
        write(interactive_ && !json_ ? "\n" : "");
        return std::nullopt;
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return to_utf8(line);
}

void Terminal::listen_to_keyboard() {
    const int keyboard = on_screen_ ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    if (keyboard >= 0) {
        interactive_ = dup2(keyboard, STDIN_FILENO) == STDIN_FILENO;
        close(keyboard);
    }
}

void Terminal::catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        on_signal(number, [](int) { interrupt_seen = 1; });
    }
}

bool Terminal::interrupted() {
    return interrupt_seen != 0;
}

Progress Terminal::progress() {
    if (full_screen_) {
        work_started_ = Clock::now();
    }
    return [this](double done) { return show_progress(done); };
}

bool Terminal::show_progress(double done) {
    if (!shows_progress_ && !full_screen_) {
        return !interrupted();
    }
    const Clock::time_point now = Clock::now();
    const std::lock_guard lock(mutex_);
    if (now - work_started_ > 1s && now - progress_drawn_ > 200ms) {
        const Message line = (done < 0 ? Message("progress.time") : Message("progress.share"))
                                 .with("seconds", (now - work_started_) / 1s)
                                 .with("percent", static_cast<int>(done * 100));
        progress_drawn_ = now;
        if (full_screen_) {
            return full_screen_->show_work(line);
        }
        write_error("\r" + text(line) + "\x1B[K");
        progress_visible_ = true;
    }
    return !interrupted();
}

void Terminal::erase_progress() {
    if (progress_visible_) {
        write_error("\r\x1B[K");
        progress_visible_ = false;
    }
}

}  // namespace marelle
