#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/literals/tokens.hpp"
#include "reading/reader.hpp"

namespace marelle {

/// A table that was found in a program. Its fault is the first thing in it that is not a plain
/// value, or the first comma that is missing.
struct Literal {
    Table table;
    /// The bracket of its rows; a quote if they hold strings, and a space if they are variables.
    char row_sign = '[';
    /// It stands in a call or an expression, where tables are more often examples than puzzles.
    bool is_aside = false;
};

/// What has been met so far between two brackets, whether they hold data or code.
struct Bracket {
    /// A space for the file itself.
    char sign = ' ';
    Place place;
    /// Its rows, its name, and the plain members of an object.
    Literal rows;
    /// The name that it follows, if it is a call or an index.
    std::string callee;

    /// Its plain values, joined by `by_list`, and where each starts if they all are strings.
    std::string values;
    std::size_t value_count = 0;
    std::vector<Place> strings;
    std::optional<Error> first_value;
    /// The tables among the members of an object.
    std::vector<Literal> members;
    int inner_count = 0;

    /// The last name, and the one that a `=` or a `:` gives to the next value.
    std::string word;
    std::string label;
    bool is_constant = false;
    bool has_words = false;
    bool is_code = false;
    bool needs_comma = false;
    bool has_comma = false;
    /// numpy prints no comma at all, so a missing one is not always a fault.
    std::optional<Error> lost_comma;

    bool is_quoted() const { return strings.size() == value_count; }
    bool holds_statements() const { return sign == ' ' || sign == '{'; }
    /// Keeps the first fault only.
    void blame(std::optional<Error> fault);
    void blame(std::string_view unexpected, Place where);
    void add_row(std::string_view text, Place where, char row_sign);
};

/// True if the bracket starts as a grid does, so that it matters if it is never closed.
bool starts_grid(const Bracket& list, bool nested, const Dialect& dialect);

/// Gives a list of strings a row for each, if they are the rows of a grid and not its cells.
void take_as_lines(Bracket& list, bool nested, const Dialect& dialect);

/// Chooses among the tables of a program. It hands over the puzzles that stand alone, are assigned,
/// or are returned. The best of the other tables is a spare, which is read if there is no puzzle.
struct Chooser {
    const Dialect& dialect;
    const TableSink& sink;
    Tokens& tokens;
    /// In a docstring, every table is a spare.
    bool in_docstring = false;

    std::optional<Literal> spare;
    bool spare_resembles = false;
    bool found = false;
    /// The sink wants no more.
    bool stopped = false;

    /// Hands `literal` over, keeps it as the spare, or drops it. It is `keyed` if it stands under
    /// the game's own key.
    void offer(Literal literal, bool keyed = false);
    /// An object is one puzzle with its attributes, unless it has several tables and none under the
    /// game's own key.
    void offer_members(Bracket& object);
    void keep_as_spare(Literal literal);
    void emit(Table& table);
};

}  // namespace marelle
