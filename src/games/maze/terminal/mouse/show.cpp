#include "games/maze/terminal/mouse/show.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/rules/sides.hpp"
#include "games/maze/terminal/chart.hpp"
#include "screen/layout.hpp"
#include "screen/stepper.hpp"
#include "terminal/pages.hpp"

namespace marelle::maze::mouse {
namespace {

screen::Style style_of(char colour) {
    constexpr std::uint8_t black = 16;
    constexpr std::uint8_t white = 231;
    // In the order of `colour_letters`.
    constexpr std::array<std::uint8_t, colour_letters.size()> papers{
        black, 20, 249, 30, 34, 172, 160, white, 184, 17, 23, 238, 22, 94, 52, 53, 58};
    if (colour == 0) {
        return {};
    }
    const bool is_light = std::string_view("agowy").find(colour) != std::string_view::npos;
    return {.paper = papers.at(colour_letters.find(colour)), .pen = is_light ? black : white};
}

}  // namespace

Show::Show(const Simulator& simulator, Terminal& terminal)
    : simulator_(simulator),
      terminal_(terminal),
      is_on_screen_(terminal.full_screen() != nullptr),
      log_(is_on_screen_ && isatty(STDERR_FILENO) == 1 ? std::tmpfile() : nullptr, std::fclose),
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

screen::Board Show::picture(const screen::Look& look) const {
    using Mark = Chart::Mark;
    const Puzzle& puzzle = simulator_.puzzle();
    Chart chart(drawing_.size());
    chart.labels = {};
    for (const Position cell : drawing_.positions()) {
        const Marks& marks = drawing_[cell];
        const bool is_goal = std::count(puzzle.exits.begin(), puzzle.exits.end(), cell) > 0;
        chart.signs[cell] = {!marks.text.empty() ? marks.text
                             : is_goal           ? " G "
                                                 : "   ",
                             style_of(marks.colour)};
        for (const Direction side : directions) {
            const bool is_true = puzzle.walls.has_wall(cell, side);
            if ((marks.walls & bit_of(side)) != 0) {
                chart.mark(cell, side) = is_true ? Mark::wall : Mark::imagined;
            } else if (is_true && (has_true_walls_ || is_border(drawing_.size(), cell, side))) {
                chart.mark(cell, side) = Mark::unseen;
            }
        }
    }
    constexpr std::array arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    const Pose pose = simulator_.pose();
    const Size step = chart.step_for(look);
    screen::Board board = chart.draw(std::nullopt, look);
    board.focus = chart.spot_of({2 * drawing_.rows() - pose.y, pose.x}, step);
    // In the middle of a cell it covers the text, of which a part would mislead.
    const int margin = pose.x % 2 == 1 && pose.y % 2 == 1 ? step.columns / 2 - 1 : 0;
    const std::string sign =
        repeated(" ", margin) + arrows.at(pose.heading) + repeated(" ", margin);
    board.canvas.write({board.focus->row, board.focus->column - margin},
                       {{sign, {Ink::clue, true}}});
    return board;
}

screen::Page Show::page(const screen::Look& look) {
    const Drive& done = simulator_.drive();
    screen::Scene scene{picture(look),
                        {Message("mouse.watch.cells").with("count", done.cells),
                         Message("mouse.watch.turns").with("count", done.turns),
                         Message("mouse.watch.crashes").with("count", done.crashes)},
                        last_logs()};
    if (outcome_) {
        scene.notes.insert(scene.notes.begin(), {*outcome_, done.reached ? Ink::good : Ink::bad});
    }
    using screen::Key;
    screen::Bindings keys{
        {"mouse.keys.walls", "m", [this](const Key&) { has_true_walls_ = !has_true_walls_; }}};
    if (!outcome_) {
        keys =
            screen::Bindings{
                {"keys.run", "space", [this](const Key&) { is_paused_ = !is_paused_; }},
                {"mouse.keys.step", "enter", [this](const Key&) { is_paused_ = steps_ = true; }},
                screen::speed_keys(delay_)} +
            keys;
    }
    return {Message("mouse.watch.title"), std::move(scene), std::move(keys)};
}

screen::Event Show::next(std::optional<screen::Milliseconds> wait) {
    const screen::Event event = run_page(std::bind_front(&Show::page, this), terminal_, wait);
    drawn_ = Clock::now();
    return std::exchange(steps_, false) ? screen::Event::tick : event;
}

bool Show::watch(std::string_view line, bool has_moved) {
    draw(drawing_, line);
    if (!is_on_screen_ || (!has_moved && Clock::now() - drawn_ < screen::Milliseconds(100))) {
        return true;
    }
    while (true) {
        const bool waits_for_a_key = is_paused_ && has_moved;
        const screen::Milliseconds wait = has_moved ? delay_ : screen::Milliseconds(1);
        const screen::Event event = next(waits_for_a_key ? std::nullopt : std::optional(wait));
        if (event != screen::Event::key) {
            return event == screen::Event::tick;
        }
    }
}

void Show::close(const std::optional<Message>& outcome) {
    outcome_ = outcome;
    while (is_on_screen_ && outcome && next(std::nullopt) != screen::Event::leave) {
    }
    if (!is_on_screen_ && outcome && !terminal_.json()) {
        const screen::Look paper{.window = {1000, 1000}};
        terminal_.write(printed(picture(paper), terminal_));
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
