#include "games/cheese/terminal/comparison.hpp"

#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "screen/layout.hpp"
#include "screen/tiles.hpp"
#include "terminal/pages.hpp"

namespace marelle::cheese {
namespace {

/// The signs of the methods on the plot, in the order of `methods`.
constexpr std::array<std::string_view, 4> plot_signs{"g", "R", "m", "T"};

std::string run_row(const Message& name, const Message& score, const Message& operations,
                    const screen::Look& look) {
    return pad_right(look.text(name), 18) + pad_left(look.text(score), 14) +
           pad_left(look.text(operations), 28);
}

/// The number, or only its power of ten where the map would be too wide.
std::string short_count(Count count, bool exact) {
    const std::string digits = std::to_string(count.at_least());
    return exact || digits.size() <= 3
               ? digits
               : digits.substr(0, 1) + "e" + std::to_string(digits.size() - 1);
}

/// How often plain recursion computes each cell.
screen::Tiles recomputation_map(Size size, int first) {
    constexpr int widest_exact = 10;
    const Grid<Count> calls = recomputations(size);
    screen::Tiles tiles{.cells = Grid<screen::Line>(size), .first = first};
    for (const Position cell : Positions(size)) {
        tiles.cells[cell] = {{short_count(calls[cell], size.longer_side() <= widest_exact) + " "}};
    }
    return tiles;
}

/// Operations against the side, with `decade_lines` lines for each power of ten.
screen::Tiles growth_plot(int decade_lines) {
    constexpr int largest_side = 16;
    const int top_line = 9 * decade_lines;
    const auto power = [=](int line) {
        return line % decade_lines == 0 ? "10^" + std::to_string((top_line - line) / decade_lines)
                                        : "";
    };
    screen::Tiles plot{.cells = Grid<screen::Line>({top_line + 1, largest_side}, {{""}}),
                       .row_name = power,
                       .gap = 0};
    for (int side = 1; side <= largest_side; ++side) {
        for (std::size_t rank = 0; rank < methods.size(); ++rank) {
            const auto operations =
                static_cast<double>(operations_at({side, side}, methods[rank]).at_least());
            const auto height =
                static_cast<int>(std::lround(decade_lines * std::log10(operations)));
            plot.cells[{top_line - height, side - 1}].front().text += plot_signs[rank];
        }
    }
    return plot;
}

}  // namespace

Comparison::Comparison(const Puzzle& puzzle, int first)
    : size_(size_of(puzzle)),
      first_(first),
      analysis_(Hunt(puzzle).get_complexity_analysis().text) {
    for (const Method method : methods) {
        runs_.push_back(try_method(puzzle, method));
    }
}

std::vector<std::vector<screen::Line>> Comparison::sections(const screen::Look& look) const {
    std::vector<std::vector<screen::Line>> sections(1);
    const auto add = [&sections](const std::vector<screen::Line>& lines) {
        sections.back().insert(sections.back().end(), lines.begin(), lines.end());
    };
    const auto say = [&](const Message& text, Ink ink = Ink::plain) {
        add(lines_of({text, ink}, std::min(look.window.columns, text_width) - 3, look));
    };
    const auto begin = [&](const Message& title) {
        sections.emplace_back(1);
        say(title, Ink::clue);
    };
    const auto draw = [&](const screen::Tiles& tiles) {
        add(tiled(tiles, {.by_lines = true}).canvas.lines());
    };

    sections.back().push_back({{run_row(Message("compare.method"), Message("compare.score"),
                                        Message("compare.operations"), look),
                                {Ink::clue}}});
    for (const MethodRun& run : runs_) {
        const Message score =
            run.score ? verbatim(std::to_string(*run.score)) : Message("compare.not_run");
        sections.back().push_back(
            {{run_row(title_of(run.method), score, to_message(run.operations), look)}});
    }
    sections.back().emplace_back();
    for (const MethodRun& run : runs_) {
        say(Message("compare.note").with("method", title_of(run.method)).with("text", run.text));
    }
    if (size_.longer_side() <= limits::generated_play_side) {
        begin(Message("compare.map"));
        draw(recomputation_map(size_, first_));
    }
    constexpr int tall_window = 28;
    begin(Message("compare.plot"));
    draw(growth_plot(look.by_lines || look.window.rows >= tall_window ? 2 : 1));
    say(Message("compare.legend"), Ink::faint);
    begin(Message("compare.analysis"));
    for (const Message& sentence : analysis_) {
        say(sentence);
    }
    return sections;
}

void Comparison::print(Terminal& terminal, bool pauses) const {
    for (bool is_first = true; const auto& section : sections(terminal.look())) {
        if (!std::exchange(is_first, false) && pauses &&
            !ask_line(Message("lesson.go_on"), terminal)) {
            return;
        }
        terminal.write(printed(section, terminal));
    }
}

}  // namespace marelle::cheese
