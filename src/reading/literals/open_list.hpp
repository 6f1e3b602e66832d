#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/literals/literal.hpp"
#include "reading/literals/tokens.hpp"

namespace marelle {

/// A bracket whose content is being read.
struct OpenList {
    Token opener;
    std::string name;
    /// The plain values, and the rows, met so far.
    Literal values{Literal::Kind::row};
    Literal rows{Literal::Kind::table};
    /// In an object: the key of the next value, and the members.
    std::optional<std::string> key;
    std::vector<Literal> members;
    bool is_collection = false;
    int elements = 0;
    bool needs_comma = false;
    bool has_comma = false;
    /// The first comma that is missing. numpy prints none at all.
    std::optional<Error> lost_comma;
    /// The first element that is neither a plain value nor a row.
    std::optional<Place> non_row;
    bool is_code = false;
    std::optional<Error> fault;

    /// Keeps the first fault.
    void note(Message message, Place place);

    /// What a list proves to be once it is closed. At `depth` 1 it lies in no other.
    Literal finish(int depth);
};

}  // namespace marelle
