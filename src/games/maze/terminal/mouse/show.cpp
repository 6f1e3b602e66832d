#include "games/maze/terminal/mouse/show.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::maze::mouse {

Show::Show(const Simulator& simulator, Terminal& terminal)
    : simulator_(simulator),
      terminal_(terminal),
      stage_(terminal.stage()),
      log_(stage_ != nullptr && isatty(STDERR_FILENO) == 1 ? std::tmpfile() : nullptr, std::fclose),
      drawing_(simulator.puzzle().walls.size()) {}

int Show::errors() const {
    return log_ ? fileno(log_.get()) : STDERR_FILENO;
}

std::vector<screen::Note> Show::last_logs() const {
    constexpr std::size_t most_lines = 3;
    struct stat status {};
    if (!log_ || fstat(errors(), &status) != 0) {
        return {};
    }
    std::string tail(std::min<off_t>(status.st_size, 1024), '\0');
    if (pread(errors(), tail.data(), tail.size(), status.st_size - std::ssize(tail)) <= 0) {
        return {};
    }
    const std::vector<std::string_view> lines = split(trim(tail), '\n');
    std::vector<screen::Note> notes;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_lines))) {
        notes.push_back({verbatim(excerpt(trim(line), 70)), Ink::faint});
    }
    return notes;
}

screen::Page Show::page(const screen::Look& look) const {
    const Drive& done = simulator_.drive();
    screen::Scene scene{picture_of(simulator_, drawing_, has_true_walls_, look),
                        {Message("mouse.watch.cells").with("count", done.cells),
                         Message("mouse.watch.turns").with("count", done.turns),
                         Message("mouse.watch.crashes").with("count", done.crashes)},
                        last_logs()};
    if (outcome_) {
        scene.notes.insert(scene.notes.begin(), {*outcome_, done.reached ? Ink::good : Ink::bad});
    }
    const screen::Bindings running{
        {"keys.run", "space"}, {"mouse.keys.step", "enter"}, {"keys.speed", "+ - =", 2}};
    return {
        Message("mouse.watch.title"), std::move(scene),
        (outcome_ ? screen::Bindings() : running) + screen::Bindings{{"mouse.keys.walls", "m"}}};
}

std::string_view Show::next(std::optional<screen::Milliseconds> wait) {
    const screen::Action action =
        stage_->next([this](const screen::Look& look) { return page(look); }, wait);
    drawn_ = Clock::now();
    if (action.name == "keys.run" || action.name == "mouse.keys.step") {
        is_paused_ = !is_paused_ || action.name != "keys.run";
    } else if (action.name == "mouse.keys.walls") {
        has_true_walls_ = !has_true_walls_;
    } else if (action.name == "keys.speed") {
        delay_ = std::clamp(action.key.name == "-" ? delay_ * 2 : delay_ / 2,
                            screen::Milliseconds(1), screen::Milliseconds(2560));
    }
    return action.name;
}

bool Show::watch(std::string_view line, bool has_moved) {
    draw(drawing_, line);
    if (stage_ == nullptr || (!has_moved && Clock::now() - drawn_ < screen::Milliseconds(100))) {
        return true;
    }
    while (true) {
        const bool waits_for_a_key = is_paused_ && has_moved;
        const screen::Milliseconds wait = has_moved ? delay_ : screen::Milliseconds(1);
        const std::string_view action = next(waits_for_a_key ? std::nullopt : std::optional(wait));
        if (action == screen::leave || action == screen::tick || action == "mouse.keys.step") {
            return action != screen::leave;
        }
    }
}

void Show::close(const std::optional<Message>& outcome) {
    outcome_ = outcome;
    while (stage_ != nullptr && outcome && next(std::nullopt) != screen::leave) {
    }
    if (stage_ == nullptr && outcome && !terminal_.json()) {
        const screen::Look paper{.window = {1000, 1000}};
        terminal_.write(picture_of(simulator_, drawing_, true, paper).canvas.text());
    }
    // Writing, even nothing, gives the screen back.
    terminal_.write("");
    terminal_.flush();
    if (log_) {
        std::rewind(log_.get());
        std::string piece(1 << 16, '\0');
        while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), log_.get())) {
            std::fwrite(piece.data(), 1, count, stderr);
        }
    }
}

}  // namespace marelle::maze::mouse
