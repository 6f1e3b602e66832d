#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/binero/rules/cells.hpp"
#include "games/binero/rules/game.hpp"

namespace marelle::binero {
namespace {

constexpr std::string_view spacing = " \t\r\n";
constexpr std::string_view separators = " \t\r\n,;";

void skip_any(std::string_view& rest, std::string_view characters) {
    rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size()));
}

/// Removes the start of `rest`, up to one of `stops`, and returns it.
std::string_view take_until(std::string_view& rest, std::string_view stops) {
    const std::string_view taken = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(taken.size());
    return taken;
}

/// Longer names than any grid has are let through, so that `play` can say where the grid ends.
std::optional<Position> cell_named(std::string_view name) {
    const auto letters = std::find_if_not(name.begin(), name.end(), is_ascii_letter) - name.begin();
    const std::string_view number = name.substr(letters);
    if (letters < 1 || letters > 3 || number.empty() || number.size() > 4 ||
        !made_of(number, "0123456789")) {
        return std::nullopt;
    }
    int column = 0;
    for (const char letter : lower_case(name.substr(0, letters))) {
        column = column * 26 + (letter - 'a' + 1);
    }
    return Position{static_cast<int>(*to_integer(number)) - 1, column - 1};
}

/// The word after `=`. Past a space, a cell's name starts the next move: `C2= D2=1` clears C2.
std::string_view take_value(std::string_view& rest) {
    std::string_view ahead = rest;
    skip_any(ahead, spacing);
    const bool spaced = ahead.size() != rest.size();
    const std::string_view value = take_until(ahead, separators);
    if (spaced && cell_named(value.substr(0, value.find('=')))) {
        return "";
    }
    rest = ahead;
    return value;
}

Result<Move> take_move(std::string_view& rest) {
    const std::string_view word = rest.substr(0, rest.find_first_of(separators));
    const std::optional<Position> cell = cell_named(take_until(rest, " \t\r\n,;="));
    if (!cell) {
        return fail(Message("binero.move.unknown").with("text", excerpt(word)));
    }
    skip_any(rest, spacing);
    if (!rest.starts_with('=')) {
        return fail(Message("binero.move.no_value").with("cell", cell_name(*cell)));
    }
    rest.remove_prefix(1);
    const std::string_view value = take_value(rest);
    for (const Digit digit : {Digit::zero, Digit::one, Digit::empty}) {
        if (value == digit_text(digit)) {
            return Move{*cell, digit};
        }
    }
    return fail(Message("binero.move.bad_value")
                    .with("cell", cell_name(*cell))
                    .with("text", excerpt(value)));
}

}  // namespace

Result<std::vector<Move>> parse_moves(Game /*game*/, std::string_view line) {
    std::vector<Move> moves;
    for (skip_any(line, separators); !line.empty(); skip_any(line, separators)) {
        const Result<Move> move = take_move(line);
        if (!move) {
            return fail(move.error());
        }
        moves.push_back(*move);
    }
    return moves;
}

std::string to_text(Move move) {
    return cell_name(move.cell) + "=" + digit_text(move.digit);
}

}  // namespace marelle::binero
