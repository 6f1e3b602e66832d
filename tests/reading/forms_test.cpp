// A puzzle that is written in any documented form, with any symbols, is read back or refused.

#include <gtest/gtest.h>

#include "games/maze/files/file.hpp"
#include "reading/reading.hpp"

namespace marelle {
namespace {

using Texts = std::vector<std::string>;
using Rows = std::vector<Texts>;

std::string joined(const Texts& texts, const std::string& between, const std::string& quote = "") {
    std::string all;
    for (const std::string& text : texts) {
        all += (&text == texts.data() ? "" : between) + quote + text + quote;
    }
    return all;
}

/// The rows in one of the forms of docs/formats.md. With `may_touch`, cells need no separator.
std::string written(const Rows& rows, bool may_touch, bool may_be_spaced, Random& random) {
    const auto lines = [&rows](const std::string& between, const std::string& quote = "") {
        Texts all;
        for (const Texts& row : rows) {
            all.push_back(joined(row, between, quote));
        }
        return all;
    };
    const std::string size = std::to_string(rows.size()) + " " + std::to_string(rows[0].size());
    const std::string above =
        random.pick(Texts{"", "", "Grille de Zoé\n", "# niveau 2\n", size + "\n", "Titre\n\n"});
    Texts forms{above + joined(lines(";"), "\n"),
                above + joined(lines(","), "\r\n"),
                above + joined(lines("\t"), "\n"),
                "import os\ng = [[" + joined(lines(", ", "'"), "],\n     [") + "]]",
                "[[" + joined(lines(",", "\""), "],[") + "]]",
                "char g[9][9] = {\n  {" + joined(lines(", ", "'"), "},\n  {") + "}\n};"};
    if (may_be_spaced) {
        forms.insert(forms.end(), 2, above + joined(lines(" "), "\n"));
    }
    if (may_touch) {
        forms.insert(forms.end(), 4, above + joined(lines(""), "\n"));
        forms.push_back("g = [" + joined(lines(""), ",\n     ", "\"") + "]");
        forms.push_back("g = \"\"\"\n" + joined(lines(""), "\n") + "\n\"\"\"");
    }
    return random.pick(forms) + "\n";
}

/// `count` different symbols of a list.
Texts some_of(std::string_view list, std::size_t count, Random& random, Texts taken = {}) {
    for (count += taken.size(); taken.size() < count;) {
        const std::string symbol(random.pick(split(list, ',')));
        if (std::find(taken.begin(), taken.end(), symbol) == taken.end()) {
            taken.push_back(symbol);
        }
    }
    return taken;
}

/// Counts the files that are read, so that refusing them all cannot pass.
class Forms : public testing::Test {
protected:
    template <class Puzzle, class IsSame>
    void check(const std::vector<Found<Puzzle>>& found, const std::string& text, IsSame is_same) {
        ++written_;
        if (found.front().value) {
            ++read_;
            EXPECT_TRUE(found.size() == 1 && is_same(*found.front().value)) << text;
        } else {
            refused_ += text + found.front().value.error().text() + "\n";
        }
    }

    void TearDown() override { EXPECT_GE(100 * read_, 95 * written_) << refused_; }

    static constexpr int rounds = 400;
    Random random_{24};

private:
    int written_ = 0;
    int read_ = 0;
    std::string refused_;
};

TEST_F(Forms, BineroInAnyThreeSymbols) {
    const Texts solution{"110100", "101010", "001011", "010101", "110010", "001101"};
    for (int round = 0; round < rounds; ++round) {
        Texts symbols = round % 4 == 0 ? Texts{"0", "1"}
                                       : some_of("1,2,B,W,N,X,O,o,x,a,+,@,#,*,●,○", 2, random_);
        std::sort(symbols.begin(), symbols.end());
        symbols = some_of(".,.,-,_,?,e,x,9,·,~", 1, random_, symbols);
        binero::Board board({6, 6}, binero::Digit::empty);
        Rows rows(6, Texts(6, symbols[2]));
        // Each digit comes twice in the first row, or it could be a typo.
        for (const Position cell : board.positions()) {
            if (cell.row == 0 ? cell.column != 3 : random_.below(4) == 0) {
                const bool is_one = solution[cell.row][cell.column] == '1';
                board[cell] = is_one ? binero::Digit::one : binero::Digit::zero;
                rows[cell.row][cell.column] = symbols[is_one ? 1 : 0];
            }
        }
        const std::string text = written(rows, true, true, random_);
        check(binero::read_all(text), text, [&](auto& puzzle) { return puzzle.clues == board; });
    }
}

TEST_F(Forms, CheeseInNumbersOrAnyOneMark) {
    for (int round = 0; round < rounds; ++round) {
        const bool in_marks = round % 3 != 0;
        const Texts symbols =
            some_of("1,F,C,X,x,o,$,*,@,#,R,🧀", 1, random_, some_of(".,.,0,-", 1, random_));
        Grid<std::int32_t> values({random_.between(3, 6), random_.between(4, 7)});
        Rows rows(values.rows());
        for (const Position cell : values.positions()) {
            const int mark = cell.column == 1 || random_.below(4) == 0 ? 1 : 0;
            values[cell] = in_marks ? mark : random_.between(-3, 40);
            rows[cell.row].push_back(in_marks ? symbols[mark] : std::to_string(values[cell]));
        }
        const std::string text = written(rows, in_marks, true, random_);
        check(cheese::read_all(text), text, [&](auto& puzzle) { return puzzle.values == values; });
    }
}

TEST_F(Forms, MazeInAnyWallFloorAndMarks) {
    for (int round = 0; round < rounds; ++round) {
        // Rooms at odd places, each open to the right or downwards, make a maze.
        const Size size{2 * random_.between(2, 4) + 1, 2 * random_.between(3, 5) + 1};
        Grid<int> roles(size, 0);
        for (const Position cell : roles.positions()) {
            const bool at_bottom = cell.row + 2 == size.rows;
            const bool at_right = cell.column + 2 == size.columns;
            if (cell.row % 2 == 1 && cell.column % 2 == 1) {
                const bool goes_down = at_right || (!at_bottom && random_.below(2) == 0);
                roles[cell] = roles[neighbour(
                    cell, goes_down ? maze::Direction::down : maze::Direction::right)] = 1;
            }
        }
        const Position start{1, 1};
        const Position exit{size.rows - 1, size.columns - 2};
        roles[start] = 2;
        roles[exit] = 3;
        Texts symbols = some_of(" , ,.,0,-,_,c,=", 1, random_,
                                some_of("#,#,*,X,%,1,+,W,m,=,-,█,~,0", 1, random_));
        const Texts marks = random_.pick(
            Rows{{"S", "E"}, {"A", "B"}, {"D", "F"}, {"2", "3"}, {"P", "$"}, {"🐭", "🧀"}});
        symbols.insert(symbols.end(), marks.begin(), marks.end());
        Rows rows(size.rows);
        Grid<std::uint8_t> masks(size);
        for (const Position cell : roles.positions()) {
            rows[cell.row].push_back(symbols[roles[cell]]);
            masks[cell] = roles[cell] == 0 ? 0b1111 : 0;
        }
        const std::string text = written(rows, true, symbols[1] != " ", random_);
        check(maze::read_all(text), text, [&](const maze::Puzzle& puzzle) {
            return puzzle.walls == maze::Walls(masks) && puzzle.start == start &&
                   puzzle.exits == std::vector{exit};
        });
    }
}

}  // namespace
}  // namespace marelle
