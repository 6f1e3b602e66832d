#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/binero/rules/limits.hpp"
#include "games/binero/rules/rules.hpp"
#include "marelle/binero_classroom.hpp"

namespace marelle::binero {
namespace {

Digit digit_in(const std::string& cell) {
    if (cell == "0") {
        return Digit::zero;
    }
    return cell == "1" ? Digit::one : Digit::empty;
}

Digits digits_in(const Liste& liste) {
    Digits digits(liste.size());
    std::transform(liste.begin(), liste.end(), digits.begin(), digit_in);
    return digits;
}

template <class Item>
bool all_different(const std::vector<Item>& items) {
    for (int index = 0; index < std::ssize(items); ++index) {
        if (earlier_twin(items, index)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Grille transpose(const Grille& grille) {
    Grille columns;
    for (std::size_t row = 0; row < grille.size(); ++row) {
        for (std::size_t column = 0; column < grille[row].size(); ++column) {
            if (column == columns.size()) {
                columns.emplace_back(grille.size());
            }
            columns[column][row] = grille[row][column];
        }
    }
    return columns;
}

bool verifie_consecutif(const Liste& liste) {
    return long_runs(digits_in(liste)).empty();
}

bool verifie_parite(const Liste& liste) {
    const Tally tally = tally_of(digits_in(liste));
    return tally.zeros == tally.ones;
}

bool verifie_identique(const Liste& liste) {
    return all_different(liste);
}

bool verifie_identique(const Grille& liste) {
    return all_different(liste);
}

bool grille_complete(const Grille& grille) {
    return std::all_of(grille.begin(), grille.end(),
                       [](const Liste& row) { return is_full(digits_in(row)); });
}

bool verifie_grille(const Grille& grille) {
    for (const Grille& lines : {grille, transpose(grille)}) {
        if (lines.empty() || !grille_complete(lines) || !verifie_identique(lines)) {
            return false;
        }
        for (const Liste& line : lines) {
            if (!verifie_consecutif(line) || !verifie_parite(line)) {
                return false;
            }
        }
    }
    return true;
}

Grille to_grille(const Board& board) {
    Grille grille(board.rows());
    for (const Position cell : board.positions()) {
        grille[cell.row].push_back(digit_text(board[cell]));
    }
    return grille;
}

Result<Board> to_board(const Grille& grille) {
    const Size size{static_cast<int>(grille.size()),
                    grille.empty() ? 0 : static_cast<int>(grille.front().size())};
    if (const Result<void> sides = check_sides(size, 2, limits::binero_side); !sides) {
        return fail(sides.error());
    }
    Board board(size);
    for (const Position cell : board.positions()) {
        const Liste& row = grille[cell.row];
        if (std::ssize(row) != size.columns) {
            return fail(Message("binero.grille.ragged")
                            .with("row", cell.row + 1)
                            .with("count", std::ssize(row))
                            .with("expected", size.columns));
        }
        board[cell] = digit_in(row[cell.column]);
        if (digit_text(board[cell]) != row[cell.column]) {
            return fail(Message("binero.grille.cell")
                            .with("cell", cell_name(cell))
                            .with("text", excerpt(row[cell.column])));
        }
    }
    return board;
}

}  // namespace marelle::binero
