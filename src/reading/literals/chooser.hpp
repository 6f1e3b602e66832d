#pragma once

#include <optional>
#include <vector>

#include "reading/found.hpp"
#include "reading/literals/bracket.hpp"
#include "reading/literals/tokens.hpp"

namespace marelle {

/// Chooses among the tables of a program. It hands over the puzzles that stand alone, are assigned,
/// or are returned. The best of the other tables is a spare, which is read if there is no puzzle.
struct Chooser {
    const Dialect& dialect;
    const Sink<Table>& sink;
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
    void keep_as_spare(Literal table);
    void emit(Literal literal, std::vector<Error> warnings = {});
};

}  // namespace marelle
