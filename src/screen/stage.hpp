#pragma once

#include <functional>

#include "screen/display.hpp"

namespace marelle::screen {

/// A screen as it is now, for a window.
using Draw = std::function<Page(const Look&)>;

/// Shows pages and reads keys. On every page it sees to the list of keys, the language, scrolling,
/// clicks and a new size of window. A screen is a loop:
///
///     for (Action action; (action = stage.next(draw)).name != leave;) { ... }
class Stage {
public:
    /// Both must outlive it. A key changes `language`.
    Stage(Display& display, Language& language) : display_(display), language_(language) {}

    /// Shows the page until one of its keys is pressed. It gives `tick` once `wait` has passed,
    /// and `leave` on Escape, or ever after Ctrl-C.
    Action next(const Draw& draw, std::optional<Milliseconds> wait = {});

    /// Asks for a line at the foot of the page. Nothing if the player gives up.
    std::optional<std::string> ask(const Draw& draw, const Message& question,
                                   std::string typed = "");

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
    Canvas shown_;
    Scroll scroll_;
};

}  // namespace marelle::screen
