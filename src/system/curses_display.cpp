#include "system/curses_display.hpp"

#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <map>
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

volatile std::sig_atomic_t terminal_taken = 0;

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

Key typed_key(int first) {
    std::string bytes(1, static_cast<char>(first));
    // The bytes of a character come together.
    while (!is_utf8(bytes) && bytes.size() < 4) {
        const int byte = getch();
        if (byte < 0x80 || byte > 0xBF) {
            if (byte != ERR) {
                ungetch(byte);
            }
            break;
        }
        bytes += static_cast<char>(byte);
    }
    return {to_utf8(bytes)};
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
    if (code == escape || code == KEY_MOUSE) {
        return code == escape ? escaped_key() : mouse_key();
    }
    return code > ' ' && code <= 0xFF ? typed_key(code) : Key();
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
        int code = getch();
        if (code == ERR) {
            pollfd keyboard{STDIN_FILENO, POLLIN, 0};
            poll(&keyboard, 1, static_cast<int>(wait.count()));
            hung_up_ = (keyboard.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
            code = getch();
        }
        return code == ERR ? std::nullopt : std::optional(key_of(code));
    }

    bool is_closed() const override { return hung_up_ || interrupted_(); }

private:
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
        endwin();
    }
}

}  // namespace marelle
