#include "sheets/name_headings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "base/letters.hpp"
#include "base/text.hpp"

namespace marelle::sheets {
namespace {

enum Part { given = 1, family = 2, pupil = 4, name = 8, someone_else = 16 };

/// What the words of a heading speak of, whether or not spaces part them.
struct Heading {
    int parts = 0;
    /// It starts with known words, and goes on with others.
    bool has_more = false;
    /// It is only `First` or `Last`, which could be somebody's name.
    bool is_bare = false;
};

Heading heading_of(std::string_view field) {
    constexpr std::array<std::pair<std::string_view, int>, 6> vocabulary{
        {{"prenom1 prenom first given forename", given},
         {"nom patronyme last surname family", family},
         {"eleve etudiant apprenant student pupil complet full", pupil},
         {"name", name},
         {"responsable parent pere mere groupe utilisateur", someone_else},
         {"famille naissance usage usuel classe and des de du d et l s", 0}}};
    constexpr std::size_t longest = 60;
    std::string text = folded(field.substr(0, longest));
    std::erase_if(text, [](char byte) { return !is_ascii_letter(byte) && !is_digit(byte); });
    Heading heading{.is_bare = is_among(text, "first last given family")};
    for (std::string_view rest = text; !rest.empty() && !heading.has_more;) {
        std::string_view known;
        int part = 0;
        for (const auto& [words, meaning] : vocabulary) {
            for (const std::string_view word : words_of(words)) {
                if (rest.starts_with(word) && word.size() > known.size()) {
                    known = word;
                    part = meaning;
                }
            }
        }
        // `Des Roses` is not a heading, nor is `Nomi`.
        const bool starts_well = heading.parts != 0 || part != 0;
        heading.has_more = known.empty() || !starts_well;
        heading.parts |= part;
        rest.remove_prefix(known.size());
    }
    const bool is_two_words = field.find(' ') != std::string_view::npos;
    return (heading.parts & someone_else) != 0 || (heading.has_more && !is_two_words) ? Heading()
                                                                                      : heading;
}

/// `given`, `family`, `pupil` for the whole name, or 0.
int column_kind(int parts) {
    if ((parts & given) != 0) {
        return (parts & family) != 0 ? pupil : given;
    }
    if ((parts & family) != 0 || parts == name) {
        return family;
    }
    return parts & pupil;
}

}  // namespace

std::vector<std::size_t> name_columns(const Fields& header, std::span<const Fields> rows) {
    std::vector<Heading> headings;
    std::transform(header.begin(), header.end(), std::back_inserter(headings), heading_of);
    const auto merit = [&](std::size_t column) {
        const auto is_filled = [column](const Fields& row) {
            return column < row.size() && !row[column].empty();
        };
        const bool is_birth_name = folded(header[column]).ends_with("naissance");
        return std::tuple(!headings[column].has_more,
                          std::count_if(rows.begin(), rows.end(), is_filled), !is_birth_name);
    };
    const auto best_of = [&](int kind) {
        std::optional<std::size_t> best;
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (column_kind(headings[column].parts) == kind &&
                (!best || merit(column) > merit(*best))) {
                best = column;
            }
        }
        return best;
    };
    const std::optional<std::size_t> first = best_of(given);
    const std::optional<std::size_t> last = best_of(family);
    if (first && last) {
        return {std::min(*first, *last), std::max(*first, *last)};
    }
    // Alone, only a whole heading counts: a pupil may be called `Élève 1`.
    for (const std::optional<std::size_t> only : {best_of(pupil), last, first}) {
        if (only && !headings[*only].has_more && !headings[*only].is_bare) {
            return {*only};
        }
    }
    return {};
}

}  // namespace marelle::sheets
