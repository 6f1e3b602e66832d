#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/binero/files/parts.hpp"

namespace marelle::binero {
namespace {

bool is_usual_blank(std::string_view text) {
    return text.empty() || (text.size() == 1 && contains(".-_?*", text.front())) || text == "·";
}

struct Roles {
    std::string_view zero = "0";
    std::string_view one = "1";
    std::string_view blank;
};

Board board_with(const SymbolGrid& symbols, const Roles& roles) {
    return symbols.map([&roles](const Symbol& symbol) {
        const Digit other = symbol.text == roles.one ? Digit::one : Digit::empty;
        return symbol.text == roles.zero ? Digit::zero : other;
    });
}

int count_of(const SymbolGrid& symbols, std::string_view text) {
    const auto is_it = [text](const Symbol& symbol) { return symbol.text == text; };
    const auto found = std::find_if(symbols.all.begin(), symbols.all.end(), is_it);
    return found == symbols.all.end() ? 0 : found->count;
}

/// The roles that the symbols may have, the likeliest first. A Binero has two digits and a blank,
/// so these are its three commonest symbols, and any other is a typo.
std::vector<Roles> possible_roles(const SymbolGrid& symbols, std::string_view asked) {
    const auto count = [&symbols](std::string_view text) { return count_of(symbols, text); };
    const Cells digits = split(asked.empty() ? "0,1" : asked, ',');
    Roles usual{trim(digits.front()), trim(digits.back()), ""};
    Cells others;
    for (const Symbol& symbol : symbols.all) {
        if (symbol.text != usual.zero && symbol.text != usual.one) {
            others.push_back(symbol.text);
        }
    }
    std::stable_sort(others.begin(), others.end(), [&](auto left, auto right) {
        return std::pair(count(left), is_usual_blank(left)) >
               std::pair(count(right), is_usual_blank(right));
    });
    if (others.empty()) {
        return {usual};
    }
    usual.blank = others.front();
    const bool has_both = count("0") > 0 && count("1") > 0;
    if (has_both && asked.empty() && (usual.blank == "2" || usual.blank == "-1")) {
        // If the third number is about as frequent as 1, it may be the other digit.
        const bool pairs_with_one =
            std::abs(count(usual.blank) - count("1")) < std::abs(count("0") - count("1"));
        const Roles other = usual.blank == "2" ? Roles{"1", "2", "0"} : Roles{"-1", "1", "0"};
        return pairs_with_one ? std::vector{usual, other} : std::vector{usual};
    }
    // Beside 0 or 1, a symbol that comes once is a typo rather than the other digit.
    const auto is_known = [&](std::string_view text) { return count(text) > 1 || text == "2"; };
    const bool has_one = count("0") + count("1") > 0;
    if (has_both || !asked.empty() || others.size() == 1 || (has_one && !is_known(others[1]))) {
        return {usual};
    }
    Cells three = others;
    if (has_one) {
        three.insert(three.begin() + 1, count("0") > 0 ? "0" : "1");
    }
    const bool has_blank = std::any_of(three.begin(), three.end(), is_usual_blank);
    if (three.size() == 2 && has_blank) {
        return {usual};
    }
    if (three.size() == 2 && count(three[0]) > 2 * count(three[1]) && !has_one) {
        return {{three[1], "1", three[0]}};
    }
    three.resize(3);
    std::vector<Roles> all;
    for (std::size_t blank = 0; blank < 3; ++blank) {
        const auto [zero, one] = std::minmax(three[(blank + 1) % 3], three[(blank + 2) % 3]);
        if (!zero.empty()) {
            all.insert(is_usual_blank(three[blank]) ? all.begin() : all.end(),
                       {zero, one, three[blank]});
        }
    }
    return all.empty() ? std::vector{usual} : all;
}

Message with_roles(Message sentence, const Roles& roles) {
    return std::move(sentence)
        .with("zero", symbol_message(roles.zero))
        .with("one", symbol_message(roles.one))
        .with("blank", symbol_message(roles.blank));
}

/// Refuses the first cell that is neither a digit nor the blank.
Result<void> check_symbols(const SymbolGrid& symbols, Table& table, const Roles& roles) {
    for (const Symbol& symbol : symbols.all) {
        const std::string_view text = symbol.text;
        const bool is_gap = text.empty() && table.separator != by_characters;
        // Nothing tells a rare symbol from a typo, unless it is often a blank.
        const bool is_blank = text == roles.blank && (is_cell_text(text) || symbol.count > 2 ||
                                                      roles.zero != "0" || roles.one != "1");
        if (text == roles.zero || text == roles.one || is_blank || is_gap) {
            continue;
        }
        // Programs have numbers that stand for no value, and may mix them with empty fields.
        if (roles.blank.empty() && !table.is_loose() && is_among(text, "-1 2")) {
            table.warnings.push_back(
                table.at(symbol.first, quoting("binero.file.also_blank", text)));
            continue;
        }
        Message cause =
            is_cell_text(text)
                ? Message("binero.file.second_blank").with("blank", symbol_message(roles.blank))
                : Message("binero.file.cell");
        const std::string shown = text.empty() ? " " : excerpt(symbol.text);
        return fail(table.at(symbol.first, std::move(cause).with("text", shown)));
    }
    return {};
}

}  // namespace

bool is_cell_text(std::string_view text) {
    text = trim(text);
    if (text.size() == 1) {
        return is_usual_blank(text) || contains("012xX", text[0]);
    }
    // numpy and pandas write a grid with gaps as decimal numbers.
    constexpr std::string_view numbers = "-1 -1. -1.0 0. 0.0 1. 1.0 2. 2.0";
    return is_usual_blank(text) ||
           (text.size() <= 4 && (is_among(text, numbers) || is_among(text, no_value)));
}

Result<Board> board_of(const SymbolGrid& symbols, Table& table, std::string_view digits) {
    if (!digits.empty() && split(digits, ',').size() != 2) {
        return fail(quoting("binero.file.digits", digits));
    }
    // Where several roles are possible, the rules of the game choose.
    std::vector<Roles> all = possible_roles(symbols, digits);
    const auto faults = [&symbols](const Roles& roles) {
        return find_violations(board_with(symbols, roles)).size();
    };
    std::stable_sort(all.begin(), all.end(), [&](const auto& left, const auto& right) {
        return faults(left) < faults(right);
    });
    const Roles& roles = all.front();
    if (const Result<void> checked = check_symbols(symbols, table, roles); !checked) {
        return fail(checked.error());
    }
    const bool has_usual_digits = roles.zero == "0" && roles.one == "1";
    const bool is_tie = all.size() > 1 && faults(all[0]) == faults(all[1]);
    // A usual blank wins a tie. Any other must be the commonest symbol too.
    if (all.size() > 1 && !has_usual_digits &&
        (is_usual_blank(roles.blank)
             ? is_tie && is_usual_blank(all[1].blank)
             : is_tie || count_of(symbols, roles.blank) < count_of(symbols, all[1].blank))) {
        return fail(table.about(Message("binero.file.which_blank")
                                    .with("blank", symbol_message(roles.blank))
                                    .with("other", symbol_message(all[1].blank))));
    }
    if (is_tie && has_usual_digits) {
        table.warn(with_roles(Message("binero.file.doubt"), roles));
    } else if (digits.empty() &&
               (!has_usual_digits || !is_cell_text(roles.blank) || roles.blank == "2")) {
        table.warn(with_roles(Message("assumed.binero"), roles));
    }
    return board_with(symbols, roles);
}

}  // namespace marelle::binero
