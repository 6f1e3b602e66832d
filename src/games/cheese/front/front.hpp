#pragma once

#include "front/front.hpp"
#include "games/cheese/rules/game.hpp"

/// front/front.hpp has the contracts of these functions.
namespace marelle::cheese {

Profile profile_of(Game game);
const Hooks<Game>& hooks_of(Game game);
Reader<Puzzle> reader_of(Game game, Arguments& arguments, std::optional<std::uint64_t> seed);
void add_board(Json& json, const Session<Game>& session, Language language);
void add_answers(Json& json, const Session<Game>& session, const Turn<Game>& turn,
                 Language language);
Operations own_operations();
Result<sheets::Figure> figure_of(const Puzzle& puzzle, sheets::Document document,
                                 const Progress& progress);
int usual_per_page(Game game, Size size);

static_assert(Front<Game>);

}  // namespace marelle::cheese
