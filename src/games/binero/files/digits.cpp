#include "games/binero/files/digits.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::binero {
namespace {

/// numpy and pandas write a grid with gaps as decimal numbers.
std::string_view without_decimals(std::string_view text) {
    const std::size_t point = text.find('.');
    const bool is_whole = point != text.npos && point > 0 && is_digit(text[point - 1]) &&
                          (point + 1 == text.size() || text.substr(point) == ".0");
    return is_whole ? text.substr(0, point) : text;
}

/// True for what can only mean an empty cell, beside 0 and 1.
bool is_blank(std::string_view text) {
    return text.empty() || (text.size() == 1 && contains(".-_?*xX", text.front())) ||
           is_among(text, "· None null nan NaN");
}

/// The symbols of the two digits. Every other one must be a blank.
struct Roles {
    std::string_view zero = "0";
    std::string_view one = "1";
    /// A blank that is not one of the usual ones.
    std::optional<std::string_view> blank;
    bool is_doubtful = false;
};

Board board_with(const SymbolGrid& symbols, const Roles& roles) {
    std::array<Digit, most_symbols> digit_of{};
    for (std::size_t rank = 0; rank < symbols.all.size(); ++rank) {
        const std::string_view text = without_decimals(symbols.all[rank].text);
        digit_of[rank] = text == roles.one ? Digit::one : Digit::empty;
        digit_of[rank] = text == roles.zero ? Digit::zero : digit_of[rank];
    }
    Board board(symbols.grid.size());
    std::transform(symbols.grid.cells().begin(), symbols.grid.cells().end(), board.cells().begin(),
                   [&digit_of](std::uint8_t rank) { return digit_of[rank]; });
    return board;
}

int count_of(const SymbolGrid& symbols, std::string_view text) {
    int count = 0;
    for (const Symbol& symbol : symbols.all) {
        count += without_decimals(symbol.text) == text ? symbol.count : 0;
    }
    return count;
}

/// Of 0, 1 and a `third` number, the third is the blank, unless it is about as frequent as 1 and
/// the clues break fewer rules with 0 as the blank.
Roles roles_of_numbers(const SymbolGrid& symbols, std::string_view third) {
    Roles usual{.blank = third};
    const Roles other = third == "-1" ? Roles{third, "1", "0"} : Roles{"1", third, "0"};
    const int ones = count_of(symbols, "1");
    if (symbols.grid.rows() == 1 ||
        std::abs(count_of(symbols, third) - ones) >= std::abs(count_of(symbols, "0") - ones)) {
        return usual;
    }
    const std::size_t faults = find_violations(board_with(symbols, usual)).size();
    const std::size_t other_faults = find_violations(board_with(symbols, other)).size();
    usual.is_doubtful = other_faults == faults;
    return other_faults < faults && count_of(symbols, "0") > count_of(symbols, third) ? other
                                                                                      : usual;
}

/// A Binero has two digits and a blank, so the symbols that are no usual blank tell the roles.
Roles roles_of(const SymbolGrid& symbols, std::string_view asked) {
    std::vector<std::string_view> signs;
    bool has_blank = false;
    for (const Symbol& symbol : symbols.all) {
        const std::string_view text = without_decimals(symbol.text);
        // Crosses go with noughts.
        const bool is_cross =
            is_among(text, "x X") && count_of(symbols, text == "x" ? "o" : "O") > 1;
        if (is_blank(text) && !is_cross && !is_listed(text, asked)) {
            has_blank = true;
        } else if (std::find(signs.begin(), signs.end(), text) == signs.end()) {
            signs.push_back(text);
        }
    }
    std::sort(signs.begin(), signs.end());
    const std::vector<std::string_view> two = signs;
    const Cells digits = split(asked.empty() ? "0,1" : asked, ',');
    Roles roles{trim(digits.front()), trim(digits.back())};
    const auto known = std::erase(signs, roles.zero) + std::erase(signs, roles.one);
    const bool has_third = signs.size() == 1 && !has_blank;
    if (signs.empty() || !asked.empty()) {
        roles.blank = has_third ? std::optional(signs.front()) : std::nullopt;
    } else if (two.size() == 2 && has_blank && (known == 0 || two == Cells{"1", "2"})) {
        roles = {two.front(), two.back()};
    } else if (has_third && is_among(signs.front(), "2 -1")) {
        roles = roles_of_numbers(symbols, signs.front());
    } else if (has_third && known == 2 && count_of(symbols, signs.front()) > 2) {
        // A rare third symbol is a typo.
        roles.blank = signs.front();
    }
    return roles;
}

}  // namespace

bool is_cell_text(std::string_view text) {
    text = without_decimals(trim(text));
    return text == "0" || text == "1" || text == "2" || text == "-1" || is_blank(text);
}

Result<Board> board_of(const SymbolGrid& symbols, const Table& table, std::string_view digits,
                       std::vector<Error>& warnings) {
    if (!digits.empty() && split(digits, ',').size() != 2) {
        return fail(Message("binero.file.digits").with("text", excerpt(digits)));
    }
    const Roles roles = roles_of(symbols, digits);
    const auto is_mark = [](const Symbol& each) {
        return !each.text.empty() && is_blank(each.text);
    };
    // Beside marks for empty cells, a space or a 2 in a row of characters is a typo.
    const bool is_strict = table.separator == by_characters;
    std::optional<std::string_view> blank = roles.blank;
    for (const Symbol& symbol : symbols.all) {
        const std::string_view text = without_decimals(symbol.text);
        if (text == roles.zero || text == roles.one) {
            continue;
        }
        const bool is_stray =
            is_strict && (text.empty() || !is_blank(text)) &&
            (!text.empty() || std::any_of(symbols.all.begin(), symbols.all.end(), is_mark));
        if (text != roles.blank && (!is_cell_text(text) || is_stray || is_among(text, "0 1"))) {
            const std::string shown = text.empty() ? " " : excerpt(symbol.text);
            return fail(table.at(symbol.first, Message("binero.file.cell").with("text", shown)));
        }
        blank = blank && text != "2" ? blank : text;
    }
    const bool is_usual = roles.zero == "0" && roles.one == "1" && !roles.is_doubtful &&
                          (!blank || is_blank(*blank) || blank == "-1");
    if (digits.empty() && !is_usual) {
        warnings.push_back({Message(roles.is_doubtful ? "binero.file.doubt" : "assumed.binero")
                                .with("zero", symbol_message(roles.zero))
                                .with("one", symbol_message(roles.one))
                                .with("blank", symbol_message(blank.value_or(""))),
                            {table.place(0).line, 0}});
    }
    return board_with(symbols, roles);
}

}  // namespace marelle::binero
