#pragma once

#include <functional>

#include "screen/display.hpp"

namespace marelle::screen {

/// What ends the wait on a page. `end` is for a printed one that has nothing to ask.
enum class Event { key, tick, leave, end };

struct Action {
    Event event = Event::leave;
    /// What the key does. The caller runs it, since it may give the screen back.
    std::function<void()> run;
};

/// Shows pages and reads keys. On every page it sees to the list of keys, the language, scrolling,
/// clicks, pastes and a new size of window.
class FullScreen {
public:
    /// All three must outlive it. A key changes `language`. `news` are shown until the next key.
    FullScreen(Display& display, Language& language, std::vector<Note>& news)
        : display_(display), language_(language), news_(news) {}

    /// Shows the page until one of its keys is pressed. It gives `tick` once `wait` has passed,
    /// and `leave` on Escape, or ever after Ctrl-C.
    Action next(const Draw& draw, std::optional<Milliseconds> wait = {});

    /// Asks for a line at the foot of the page. Nothing if the player gives up.
    std::optional<std::string> ask(const Draw& draw, const Message& question);

    /// Shows sentences that can be selected and copied, until the player leaves them.
    void tell(const Message& title, const std::vector<Note>& notes);

    /// Says at the foot of the last page that work is going on. False if the player stops it.
    bool show_work(const Message& progress);

    bool is_closed() const { return display_.is_closed(); }

private:
    using Clock = std::chrono::steady_clock;

    Look look() const;
    void show(const Page& page);
    /// The next key or `resize`, with a click turned into what it stands for. Nothing once
    /// `deadline` has passed, or the display is closed.
    std::optional<Key> read(std::optional<Clock::time_point> deadline);
    void scroll_by(const Key& key);
    /// Shows the `lines` of a window until the player leaves them.
    void browse(const Message& title, const std::function<std::vector<Line>(const Look&)>& lines);

    Display& display_;
    Language& language_;
    std::vector<Note>& news_;
    Canvas shown_;
    Scroll scroll_;
};

}  // namespace marelle::screen
