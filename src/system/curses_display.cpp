#include "system/curses_display.hpp"

#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "screen/glyphs.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace marelle {
namespace {

using screen::Key;

constexpr int escape = 0x1B;
constexpr std::array fatal_signals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};
/// Those that ncurses handles.
constexpr std::array ncurses_signals{SIGTSTP, SIGWINCH};

constexpr int paste_starts = KEY_MAX + 1;
constexpr int paste_ends = KEY_MAX + 2;

volatile std::sig_atomic_t terminal_taken = 0;
void (*suspend_curses)(int) = nullptr;

/// Asks the terminal to send a mark before and after what is pasted, or to stop.
void mark_pastes(bool on) {
    const std::string_view request = on ? "\x1B[?2004h" : "\x1B[?2004l";
    [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, request.data(), request.size());
}

/// The shell must not get those marks during a Ctrl-Z.
void suspend(int number) {
    mark_pastes(false);
    suspend_curses(number);
    mark_pastes(true);
}

/// How an `Ink` looks. The background stays the user's, so the shades are middle ones, which read
/// on white as on black.
struct Paint {
    attr_t weight = A_NORMAL;
    short of_8 = -1;
    short of_256 = -1;
};

constexpr std::array<Paint, 8> paints{{{},
                                       {A_DIM, -1, 244},
                                       {A_BOLD},
                                       {A_BOLD, COLOR_BLUE, 32},
                                       {A_BOLD, COLOR_GREEN, 29},
                                       {A_BOLD, COLOR_RED, 196},
                                       {A_NORMAL, COLOR_MAGENTA, 166},
                                       {A_REVERSE}}};

/// Takes the user's character set, and says whether it is UTF-8.
bool adopt_locale() {
    std::string wanted;
    for (const char* variable : {"LANG", "LC_CTYPE", "LC_ALL"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            wanted = lower_case(value);
        }
    }
    // Over ssh and in containers, the locale is often one that is not installed.
    if (std::setlocale(LC_CTYPE, "") == nullptr && wanted.find("utf") != std::string::npos) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

/// People press Ctrl-S to save, and would freeze their terminal.
void free_control_s() {
    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

/// After an escape: that key, or the rest of a sequence that the terminal's description lacks.
Key escaped_key() {
    int byte = getch();
    if (byte != '[' && byte != 'O') {
        if (byte != ERR) {
            ungetch(byte);
        }
        return {"escape"};
    }
    do {
        byte = getch();
    } while (byte != ERR && (byte < '@' || byte == '['));
    constexpr std::array arrows{"up", "down", "right", "left"};
    return {byte >= 'A' && byte <= 'D' ? arrows.at(byte - 'A') : ""};
}

Key mouse_key() {
    MEVENT event{};
    if (getmouse(&event) == OK && (event.bstate & BUTTON1_PRESSED) != 0) {
        return {"click", {event.y, event.x}};
    }
    if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        return {(event.bstate & BUTTON4_PRESSED) != 0 ? "pageup" : "pagedown"};
    }
    return {};
}

/// All up to the mark that ends a paste, which a slow line may deliver in pieces.
Key marked_paste() {
    constexpr int longest_pause_ms = 5000;
    std::string bytes;
    timeout(longest_pause_ms);
    for (int code = getch(); code != ERR && code != paste_ends; code = getch()) {
        if (code <= 0xFF) {
            bytes += static_cast<char>(code);
        }
    }
    nodelay(stdscr, TRUE);
    return {.name = "paste", .text = to_utf8(bytes)};
}

bool is_text(int code) {
    return (code >= ' ' && code <= 0xFF && code != 0x7F) || code == '\n' || code == '\r' ||
           code == '\t';
}

Key key_of(int code) {
    static const std::map<int, const char*> names{
        {KEY_LEFT, "left"},    {KEY_RIGHT, "right"},    {KEY_UP, "up"},
        {KEY_DOWN, "down"},    {KEY_HOME, "home"},      {KEY_END, "end"},
        {KEY_PPAGE, "pageup"}, {KEY_NPAGE, "pagedown"}, {KEY_DC, "delete"},
        {KEY_ENTER, "enter"},  {'\n', "enter"},         {'\r', "enter"},
        {'\t', "tab"},         {KEY_BTAB, "backtab"},   {KEY_BACKSPACE, "backspace"},
        {'\b', "backspace"},   {0x7F, "backspace"},     {' ', "space"},
        {KEY_F(1), "?"},       {KEY_RESIZE, "resize"},  {'\4', "escape"},
        {'\x13', "S"}};
    if (const auto found = names.find(code); found != names.end()) {
        return {found->second};
    }
    if (code == '\f') {
        clearok(curscr, TRUE);
    }
    if (code == paste_starts) {
        return marked_paste();
    }
    if (code == escape || code == KEY_MOUSE) {
        return code == escape ? escaped_key() : mouse_key();
    }
    return is_text(code) ? Key{{static_cast<char>(code)}} : Key();
}

/// The keys of all the text that came along with `code`. Some terminals do not mark a paste, but no
/// hand types so many different characters at once.
std::deque<Key> typed_keys(int code) {
    constexpr std::size_t most_at_once = 5;
    std::string bytes;
    for (; is_text(code); code = getch()) {
        bytes += static_cast<char>(code);
    }
    if (code != ERR) {
        ungetch(code);
    }
    const std::string text = to_utf8(bytes);
    std::deque<Key> keys;
    std::set<std::string_view> different;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        keys.push_back(is_ascii(character) ? key_of(character.front())
                                           : Key{std::string(character)});
        different.insert(character);
        if (different.size() > most_at_once) {
            return {Key{.name = "paste", .text = text}};
        }
    }
    return keys;
}

/// ncurses sends only what changed, and itself sees to Ctrl-Z and to a new size.
class Curses final : public screen::Display {
public:
    Curses(bool colour, bool unicode, bool (*interrupted)())
        : colour_(colour && has_colors()), unicode_(unicode), interrupted_(interrupted) {
        terminal_taken = 1;
        for (const int number : fatal_signals) {
            std::signal(number, [](int fatal) {
                abandon_terminal();
                std::signal(fatal, SIG_DFL);
                std::raise(fatal);
            });
        }
        cbreak();
        noecho();
        free_control_s();
        keypad(stdscr, TRUE);
        define_key("\x1B[200~", paste_starts);
        define_key("\x1B[201~", paste_ends);
        mark_pastes(true);
        nodelay(stdscr, TRUE);
        set_escdelay(50);
        mouseinterval(0);
        curs_set(0);
        colour_ = colour_ && start_color() == OK && use_default_colors() == OK;
        for (short pair = 1; colour_ && pair < std::ssize(paints); ++pair) {
            init_pair(pair, COLORS >= 256 ? paints.at(pair).of_256 : paints.at(pair).of_8, -1);
        }
    }

    Curses(const Curses&) = delete;
    Curses& operator=(const Curses&) = delete;
    ~Curses() override {
        abandon_terminal();
        // A console played line by line may follow, which these must not disturb.
        for (const int number : ncurses_signals) {
            std::signal(number, SIG_DFL);
        }
    }

    screen::Look look() const override {
        return {.window = {LINES, COLS}, .colour = colour_, .unicode = unicode_};
    }

    void show(const screen::Canvas& window, bool takes_mouse) override {
        if (takes_mouse != std::exchange(takes_mouse_, takes_mouse)) {
            mousemask(takes_mouse ? BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0,
                      nullptr);
        }
        erase();
        for (const Position at : Positions(window.size())) {
            const screen::Span& cell = window[at];
            if (cell.text != " " || cell.style != screen::Style{cell.style.ink}) {
                attrset(static_cast<int>(attributes_of(cell.style)));
                mvaddstr(at.row, at.column,
                         (unicode_ ? cell.text : screen::ascii_of(cell.text).substr(0, 1)).c_str());
            }
        }
        refresh();
    }

    std::optional<Key> read(screen::Milliseconds wait) override {
        if (typed_.empty()) {
            const int code = next_code(wait);
            if (!is_text(code)) {
                return code == ERR ? std::nullopt : std::optional(key_of(code));
            }
            typed_ = typed_keys(code);
        }
        Key key = std::move(typed_.front());
        typed_.pop_front();
        return key;
    }

    bool is_closed() const override { return hung_up_ || interrupted_(); }

private:
    int next_code(screen::Milliseconds wait) {
        if (const int code = getch(); code != ERR) {
            return code;
        }
        pollfd keyboard{STDIN_FILENO, POLLIN, 0};
        poll(&keyboard, 1, static_cast<int>(wait.count()));
        hung_up_ = (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
        return getch();
    }

    attr_t attributes_of(screen::Style style) const {
        if (style.paper != 0) {
            const bool has_pairs = colour_ && COLORS >= 256;
            return (has_pairs ? static_cast<attr_t>(COLOR_PAIR(alloc_pair(style.pen, style.paper)))
                              : A_REVERSE) |
                   (style.underlined ? A_UNDERLINE : A_NORMAL);
        }
        const auto ink = static_cast<int>(style.ink);
        // Dim grey would be too dark, and among 8 colours bold green is too pale on white.
        const bool is_weightless = colour_ && style.ink == (COLORS >= 256 ? Ink::faint : Ink::good);
        return (is_weightless ? A_NORMAL : paints.at(ink).weight) |
               (colour_ ? static_cast<attr_t>(COLOR_PAIR(ink)) : A_NORMAL) |
               (style.reversed ? A_REVERSE : A_NORMAL) |
               (style.underlined ? A_UNDERLINE : A_NORMAL);
    }

    bool colour_;
    bool unicode_;
    bool (*interrupted_)();
    std::deque<Key> typed_;
    bool takes_mouse_ = false;
    bool hung_up_ = false;
};

}  // namespace

std::unique_ptr<screen::Display> take_terminal(bool colour, bool (*interrupted)()) {
    static const bool unicode = adopt_locale();
    static const bool usable = newterm(nullptr, stdout, stdin) != nullptr;
    if (!usable) {
        return nullptr;
    }
    if (tigetstr("cup") == nullptr) {
        endwin();
        return nullptr;
    }
    // ncurses sets its handlers once, and each display takes them away on ending.
    static const auto handlers = [] {
        std::map<int, struct sigaction> found;
        for (const int number : ncurses_signals) {
            sigaction(number, nullptr, &found[number]);
        }
        if (auto& handler = found[SIGTSTP].sa_handler; handler != SIG_DFL && handler != SIG_IGN) {
            suspend_curses = std::exchange(handler, suspend);
        }
        return found;
    }();
    for (const auto& [number, handler] : handlers) {
        sigaction(number, &handler, nullptr);
    }
    if (isendwin()) {
        refresh();
    }
    return std::make_unique<Curses>(colour, unicode, interrupted);
}

void abandon_terminal() {
    if (terminal_taken != 0) {
        terminal_taken = 0;
        mark_pastes(false);
        endwin();
    }
}

}  // namespace marelle
