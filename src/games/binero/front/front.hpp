#pragma once

#include "front/front.hpp"
#include "games/binero/rules/game.hpp"

/// front/front.hpp has the contracts of these functions.
namespace marelle::binero {

Profile profile_of(Game game);
const Hooks<Game>& hooks_of(Game game);
Reader<Puzzle> reader_of(Game game, Arguments& arguments, std::optional<std::uint64_t> seed);
void add_board(Json& json, const Session<Game>& session, Language language);
void add_answers(Json& json, const Session<Game>& session, const Turn<Game>& turn,
                 Language language);
Operations own_operations();
/// The name of the starter grid that `puzzle` is, if it is one.
std::optional<Message> starter_name(const Puzzle& puzzle);
Result<sheets::Figure> figure_of(const Puzzle& puzzle, sheets::Document document,
                                 const Progress& progress);
int usual_per_page(Game game, Size size);

static_assert(Front<Game>);

}  // namespace marelle::binero
