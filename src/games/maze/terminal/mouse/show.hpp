#pragma once

#include <chrono>
#include <cstdio>
#include <memory>

#include "games/maze/mouse/drawing.hpp"
#include "games/maze/mouse/simulator.hpp"
#include "terminal/terminal.hpp"

namespace marelle::maze::mouse {

/// `--watch`. Where the screen cannot be taken, it only draws the end of the run.
class Show {
public:
    /// Both must outlive it.
    Show(const Simulator& simulator, Terminal& terminal);

    /// The descriptor for the mouse's standard error, which must not scribble on the screen.
    int errors() const;

    /// A `Watcher`.
    bool watch(std::string_view line, bool has_moved);

    /// Shows the `outcome`, if there is one, until the user leaves. Then gives the screen back, and
    /// passes on what the mouse wrote on its standard error.
    void close(const std::optional<Message>& outcome);

private:
    using Clock = std::chrono::steady_clock;

    /// The mouse among what it has drawn: its walls, its colours, and as much of each text as fits.
    screen::Board picture(const screen::Look& look) const;
    screen::Page page(const screen::Look& look);
    std::vector<screen::Note> last_logs() const;
    screen::Event next(std::optional<screen::Milliseconds> wait);

    const Simulator& simulator_;
    Terminal& terminal_;
    bool is_on_screen_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> log_;
    Grid<Marks> drawing_;
    std::optional<Message> outcome_;
    screen::Milliseconds delay_{80};
    Clock::time_point drawn_;
    bool is_paused_ = false;
    bool steps_ = false;
    bool has_true_walls_ = true;
};

}  // namespace marelle::maze::mouse
