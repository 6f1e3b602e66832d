#include "games/maze/bots/ranking.hpp"

#include <algorithm>
#include <array>

#include "marking/report/spreadsheet.hpp"

namespace marelle::maze::bots {

void rank(std::vector<Entrant>& entrants) {
    const auto is_ahead = [](const Entrant& one, const Entrant& other) {
        return std::pair(-one.finished, one.hits) < std::pair(-other.finished, other.hits);
    };
    std::stable_sort(entrants.begin(), entrants.end(), is_ahead);
    for (std::size_t place = 0; place < entrants.size(); ++place) {
        const bool is_tied = place > 0 && !is_ahead(entrants[place - 1], entrants[place]);
        entrants[place].rank = is_tied ? entrants[place - 1].rank : static_cast<int>(place) + 1;
    }
}

Message remark_on(const Entrant& entrant) {
    if (entrant.first_lost == 0) {
        return {};
    }
    return Message("arena.lost").with("number", entrant.first_lost).with("text", entrant.error);
}

std::string ranking_csv(std::span<const Entrant> entrants, const Mazes& mazes, std::int64_t par,
                        Language language) {
    marking::Spreadsheet sheet(language);
    constexpr std::array<SentenceKey, 8> columns{
        "arena.column.rank", "arena.column.pupil", "arena.column.finished", "arena.column.mazes",
        "arena.column.hits", "arena.column.par",   "arena.column.seed",     "arena.column.remark"};
    for (const auto column : columns) {
        sheet.add(Message(column));
    }
    sheet.end_row();
    for (const Entrant& entrant : entrants) {
        sheet.add_count(entrant.rank);
        sheet.add(entrant.pupil);
        sheet.add_count(entrant.finished);
        sheet.add_count(mazes.size());
        sheet.add_count(entrant.hits);
        sheet.add_count(par);
        // As text, a seed would come with an apostrophe; past 15 digits, a number would be rounded.
        constexpr std::uint64_t exact = 1'000'000'000'000'000;
        const std::uint64_t seed = mazes.wanted.seed;
        seed < exact ? sheet.add_count(static_cast<std::int64_t>(seed))
                     : sheet.add(std::to_string(seed));
        sheet.add(remark_on(entrant));
        sheet.end_row();
    }
    return sheet.text();
}

}  // namespace marelle::maze::bots
