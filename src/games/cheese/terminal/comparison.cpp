#include "games/cheese/terminal/comparison.hpp"

#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "games/cheese/solver/compare.hpp"
#include "screen/layout.hpp"

namespace marelle::cheese {
namespace {

/// The signs of the methods on the plot, in the order of `methods`.
constexpr std::array<std::string_view, 4> plot_signs{"g", "R", "m", "T"};

void show_title(std::string_view key, Terminal& terminal) {
    terminal.write("\n");
    terminal.say(Message(key), Ink::strong);
}

void show_trials(const Puzzle& puzzle, Terminal& terminal) {
    const auto row = [&terminal](const Message& name, const Message& score,
                                 const Message& operations) {
        return pad_right(terminal.text(name), 18) + pad_left(terminal.text(score), 14) +
               pad_left(terminal.text(operations), 28);
    };
    terminal.write(terminal.paint(row(Message("compare.method"), Message("compare.score"),
                                      Message("compare.operations")),
                                  Ink::strong) +
                   "\n");
    std::vector<Message> notes;
    for (const Method method : methods) {
        const Trial trial = try_method(puzzle, method);
        const Message score =
            trial.score ? verbatim(std::to_string(*trial.score)) : Message("compare.not_run");
        terminal.write(row(title_of(method), score, to_message(trial.operations)) + "\n");
        notes.push_back(
            Message("compare.note").with("method", title_of(method)).with("text", trial.text));
    }
    terminal.write("\n");
    for (const Message& note : notes) {
        terminal.say(note);
    }
}

/// The number, or only its power of ten where the map would be too wide.
std::string short_count(Count count, bool exact) {
    const std::string digits = std::to_string(count.at_least());
    return exact || digits.size() <= 3
               ? digits
               : digits.substr(0, 1) + "e" + std::to_string(digits.size() - 1);
}

void show_recomputations(Size size, Terminal& terminal, int first) {
    constexpr int widest_exact = 10;
    const Grid<Count> calls = recomputations(size);
    const bool exact = size.longer_side() <= widest_exact;
    show_title("compare.map", terminal);
    terminal.write(numbered_grid(
        size, first, [&](Position cell) { return short_count(calls[cell], exact) + " "; }));
}

/// Two lines for each power of ten, and four columns for each side.
void show_growth(Terminal& terminal) {
    constexpr int largest_side = 16;
    constexpr int top_line = 18;
    Grid<std::string_view> plot({top_line + 1, largest_side * 4}, " ");
    std::string sides;
    for (int side = 1; side <= largest_side; ++side) {
        sides += pad_left(std::to_string(side), 3) + " ";
        for (std::size_t rank = 0; rank < methods.size(); ++rank) {
            const auto operations =
                static_cast<double>(operations_at({side, side}, methods[rank]).at_least());
            Position point{top_line - static_cast<int>(std::lround(2 * std::log10(operations))),
                           (side - 1) * 4};
            while (plot[point] != " ") {
                ++point.column;
            }
            plot[point] = plot_signs[rank];
        }
    }
    std::vector<std::string> labels;
    std::vector<std::string> rows;
    for (int line = 0; line <= top_line; ++line) {
        labels.push_back(line % 2 == 0 ? "10^" + std::to_string((top_line - line) / 2) : "");
        rows.emplace_back();
        for (const std::string_view sign : plot.row(line)) {
            rows.back() += sign;
        }
    }
    show_title("compare.plot", terminal);
    terminal.write(framed(sides.substr(1), labels, rows));
    terminal.say(Message("compare.legend"), Ink::faint);
}

}  // namespace

void show_comparison(const Puzzle& puzzle, Terminal& terminal, int first,
                     const std::function<bool()>& go_on) {
    const auto stops = [&go_on] { return go_on && !go_on(); };
    show_trials(puzzle, terminal);
    if (stops()) {
        return;
    }
    if (puzzle.values.size().longer_side() <= limits::generated_play_side) {
        show_recomputations(puzzle.values.size(), terminal, first);
        if (stops()) {
            return;
        }
    }
    show_growth(terminal);
    if (stops()) {
        return;
    }
    show_title("compare.analysis", terminal);
    for (const Message& sentence : Hunt(puzzle).get_complexity_analysis().text) {
        terminal.say(sentence);
    }
}

}  // namespace marelle::cheese
