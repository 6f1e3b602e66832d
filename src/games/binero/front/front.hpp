#pragma once

#include "front/front.hpp"
#include "games/binero/rules/game.hpp"

/// front/front.hpp has the contracts of these functions.
namespace marelle::binero {

/// The aid that shows broken rules as they happen.
inline constexpr const char* error_marks = "error_marks";

Profile profile_of(Game game);
void read_own_options(Wanted<Game>& wanted, Arguments& arguments);
Reader<Puzzle> reader_of(Game game, Arguments& arguments, std::optional<std::uint64_t> seed);
std::optional<Message> doubt_about(const Puzzle& puzzle);
Puzzle essence(const Puzzle& puzzle);
Result<void> obey_own_word(Session<Game>& session, std::string_view name, Turn<Game>& turn);
void add_board(Json& json, const Session<Game>& session, Language language);
void add_answers(Json& json, const Session<Game>& session, const Turn<Game>& turn,
                 Language language);
Operations operations_of(Game game);
Result<sheets::Figure> figure_of(const Puzzle& puzzle, sheets::Document document,
                                 const Progress& progress);
int usual_per_page(Game game, Size size);

static_assert(Front<Game>);

}  // namespace marelle::binero
