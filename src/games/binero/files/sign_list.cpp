// The member `signs` of a JSON object: [{"cells": [[1, 2], [1, 3]], "same": true}, …].

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/rules/cells.hpp"

namespace marelle::binero {
namespace {

Error not_a_sign(const Attribute& piece) {
    return {quoting("binero.file.sign_form", piece.text)
                .with("example", R"({"cells": [[1, 2], [1, 3]], "same": true})"),
            piece.place};
}

/// Takes the pieces of the list in order, and remembers the first that is out of place.
class SignPieces {
public:
    explicit SignPieces(const Attribute& list) : pieces_(list.pieces) {}

    /// True while there is another sign, before the bracket that closes the list.
    bool has_more() const { return !fault_ && next_ + 1 < pieces_.size(); }
    Place place() const { return next().place; }

    Result<Sign> take_sign() {
        std::optional<std::pair<Position, Position>> cells;
        std::optional<bool> same;
        take_among("{");
        while (!fault_ && !(cells && same)) {
            if (take_among(cells ? "same" : same ? "cells" : "cells same") == "same") {
                same = is_among(take_among("true false True False 1 0"), "true True 1");
            } else {
                cells = take_cells();
            }
        }
        take_among("}");
        if (fault_) {
            return fail(*fault_);
        }
        return Sign{cells->first, cells->second, *same};
    }

private:
    const Attribute& next() const { return pieces_[std::min(next_, pieces_.size() - 1)]; }

    std::string_view take(bool is_right) {
        const Attribute& piece = next();
        if (!is_right && !fault_) {
            fault_ = not_a_sign(piece);
        }
        ++next_;
        return piece.text;
    }

    std::string_view take_among(std::string_view words) {
        return take(is_among(next().text, words));
    }

    int take_index() {
        const std::string digits = without_decimals(next().text).value_or(next().text);
        const std::int64_t number = to_integer(digits).value_or(0);
        const bool is_right = number >= 1 && number <= INT32_MAX;
        take(is_right);
        return is_right ? static_cast<int>(number - 1) : 0;
    }

    Position take_cell() {
        take_among("[ (");
        const int row = take_index();
        const int column = take_index();
        take_among("] )");
        return {row, column};
    }

    /// In reading order, whichever is named first.
    std::pair<Position, Position> take_cells() {
        take_among("[ (");
        const Position one = take_cell();
        const Position other = take_cell();
        take_among("] )");
        return std::minmax(one, other);
    }

    const std::vector<Attribute>& pieces_;
    /// The first piece opens the list.
    std::size_t next_ = 1;
    std::optional<Error> fault_;
};

}  // namespace

Result<Puzzle> with_listed_signs(Puzzle puzzle, Table& table) {
    const auto member = table.attributes.find("signs");
    if (member == table.attributes.end()) {
        return puzzle;
    }
    const Attribute& list = member->second;
    if (list.pieces.empty() && !list.text.empty() && list.text != "None") {
        return fail(not_a_sign(list));
    }
    Puzzle one_sign{puzzle.clues, true};
    std::set<std::pair<Position, Position>> taken;
    for (SignPieces pieces(list); pieces.has_more();) {
        const Place place = pieces.place();
        const Result<Sign> sign = pieces.take_sign();
        if (!sign) {
            return fail(sign.error());
        }
        one_sign.signs = {*sign};
        if (const Result<void> valid = validate(one_sign); !valid) {
            return fail(valid.error().message, place);
        }
        if (!taken.emplace(sign->first, sign->second).second) {
            return fail(about_sign("binero.sign.twice", *sign), place);
        }
        puzzle.signs.push_back(*sign);
    }
    if (!puzzle.signs.empty() && !puzzle.allow_duplicates) {
        if (table.attributes.contains("allow_duplicates")) {
            table.warnings.push_back(
                {Message("binero.file.rule_3_dropped"), table.attribute("allow_duplicates").place});
        }
        puzzle.allow_duplicates = true;
    }
    puzzle.signs = in_reading_order(std::move(puzzle.signs));
    return puzzle;
}

}  // namespace marelle::binero
