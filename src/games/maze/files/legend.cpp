// What the titles and comments of a drawing say of its symbols.

#include <algorithm>
#include <cstdlib>

#include "games/maze/files/formats.hpp"

namespace marelle::maze {
namespace {

std::string Roles::*role_named(std::string_view text) {
    const std::string word = replace_all(replace_all(lower_case(text), "é", "e"), "É", "e");
    if (is_among(word, "mur murs wall walls obstacle obstacles blocked")) {
        return &Roles::wall;
    }
    if (is_among(word, "entree depart debut start entrance entry")) {
        return &Roles::start;
    }
    if (is_among(word, "sortie arrivee fin exit goal end finish")) {
        return &Roles::exit;
    }
    return is_among(word, "couloir passage chemin libre floor path open") ? &Roles::floor : nullptr;
}

/// The clauses of some notes, a line each, without the signs that link a symbol to its meaning.
std::string clauses_of(std::string notes) {
    for (char& byte : notes) {
        byte = contains(",;/", byte) ? '\n' : byte;
        byte = contains("=:'\"`()", byte) ? ' ' : byte;
    }
    for (const std::string_view parting : {" et ", " and ", ". ", "\n# "}) {
        notes = replace_all(std::move(notes), parting, "\n");
    }
    return notes;
}

}  // namespace

Roles with_legend(Roles roles, const Table& table, const Cells& symbols) {
    const std::string clauses = clauses_of("\n" + table.notes + table.below.text);
    const auto is_symbol = [&symbols](std::string_view word) {
        return std::find(symbols.begin(), symbols.end(), word) != symbols.end();
    };
    for (const std::string_view clause : split(clauses, '\n')) {
        Cells words = words_of(clause);
        std::erase_if(words, [](std::string_view word) {
            return is_among(word, "- -> pour for is are est sont en un une le la les l the");
        });
        // A clause counts if it has one symbol, right beside one role.
        const auto symbol = std::find_if(words.begin(), words.end(), is_symbol);
        if (std::count_if(words.begin(), words.end(), is_symbol) != 1 ||
            std::count_if(words.begin(), words.end(), role_named) != 1) {
            continue;
        }
        const auto name = std::find_if(words.begin(), words.end(), role_named);
        if (std::string& role = roles.*role_named(*name);
            role.empty() && std::abs(name - symbol) == 1) {
            role = *symbol;
        }
    }
    return roles;
}

}  // namespace marelle::maze
