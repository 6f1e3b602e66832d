#include "games/cheese/terminal/comparison.hpp"

#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "screen/layout.hpp"

namespace marelle::cheese {
namespace {

/// The signs of the methods on the plot, in the order of `methods`.
constexpr std::array<std::string_view, 4> plot_signs{"g", "R", "m", "T"};

void show_title(std::string_view key, Terminal& terminal) {
    terminal.write("\n");
    terminal.say(Message(key), Ink::strong);
}

std::string trial_row(const Message& name, const Message& score, const Message& operations,
                      Language language) {
    return pad_right(name.text(language), 18) + pad_left(score.text(language), 14) +
           pad_left(operations.text(language), 28);
}

/// The number, or only its power of ten where the map would be too wide.
std::string short_count(Count count, bool exact) {
    const std::string digits = std::to_string(count.at_least());
    return exact || digits.size() <= 3
               ? digits
               : digits.substr(0, 1) + "e" + std::to_string(digits.size() - 1);
}

}  // namespace

std::vector<MethodRun> try_every_method(const Puzzle& puzzle) {
    std::vector<MethodRun> runs;
    for (const Method method : methods) {
        runs.push_back(try_method(puzzle, method));
    }
    return runs;
}

std::string trials_heading(Language language) {
    return trial_row(Message("compare.method"), Message("compare.score"),
                     Message("compare.operations"), language);
}

std::string trials_table(const std::vector<MethodRun>& runs, Language language) {
    std::string table;
    for (const MethodRun& run : runs) {
        const Message score =
            run.score ? verbatim(std::to_string(*run.score)) : Message("compare.not_run");
        table += trial_row(title_of(run.method), score, to_message(run.operations), language);
        table += '\n';
    }
    return table;
}

Message note_on(const MethodRun& run) {
    return Message("compare.note").with("method", title_of(run.method)).with("text", run.text);
}

std::string recomputation_map(Size size, int first) {
    constexpr int widest_exact = 10;
    const Grid<Count> calls = recomputations(size);
    const bool exact = size.longer_side() <= widest_exact;
    return numbered_grid(size, first,
                         [&](Position cell) { return short_count(calls[cell], exact) + " "; });
}

std::string growth_plot(int decade_lines) {
    constexpr int largest_side = 16;
    const int top_line = 9 * decade_lines;
    Grid<std::string_view> plot({top_line + 1, largest_side * 4}, " ");
    std::string sides;
    for (int side = 1; side <= largest_side; ++side) {
        sides += pad_left(std::to_string(side), 3) + " ";
        for (std::size_t rank = 0; rank < methods.size(); ++rank) {
            const auto operations =
                static_cast<double>(operations_at({side, side}, methods[rank]).at_least());
            Position point{
                top_line - static_cast<int>(std::lround(decade_lines * std::log10(operations))),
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
        labels.push_back(line % decade_lines == 0
                             ? "10^" + std::to_string((top_line - line) / decade_lines)
                             : "");
        rows.emplace_back();
        for (const std::string_view sign : plot.row(line)) {
            rows.back() += sign;
        }
    }
    return framed(sides.substr(1), labels, rows);
}

void show_comparison(const Puzzle& puzzle, Terminal& terminal, int first,
                     const std::function<bool()>& go_on) {
    const auto stops = [&go_on] { return go_on && !go_on(); };
    const std::vector<MethodRun> runs = try_every_method(puzzle);
    terminal.write(terminal.paint(trials_heading(terminal.language()), Ink::strong) + "\n" +
                   trials_table(runs, terminal.language()) + "\n");
    for (const MethodRun& run : runs) {
        terminal.say(note_on(run));
    }
    if (stops()) {
        return;
    }
    if (puzzle.values.size().longer_side() <= limits::generated_play_side) {
        show_title("compare.map", terminal);
        terminal.write(recomputation_map(puzzle.values.size(), first));
        if (stops()) {
            return;
        }
    }
    show_title("compare.plot", terminal);
    terminal.write(growth_plot(2));
    terminal.say(Message("compare.legend"), Ink::faint);
    if (stops()) {
        return;
    }
    show_title("compare.analysis", terminal);
    for (const Message& sentence : Hunt(puzzle).get_complexity_analysis().text) {
        terminal.say(sentence);
    }
}

}  // namespace marelle::cheese
