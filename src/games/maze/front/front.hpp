#pragma once

#include "front/front.hpp"
#include "games/maze/files/file.hpp"
#include "games/maze/hints/explore.hpp"

namespace marelle::maze {

inline constexpr std::array modes{Mode::stars, Mode::exit};
inline constexpr std::array explorers{Explorer::flood, Explorer::depth, Explorer::wall};
inline constexpr std::array written_formats{Format::lists, Format::posts, Format::num,
                                            Format::blocks};

/// `--start`, `--exit`, `--mode`, and the roles of a drawing's symbols.
Choices choices_of(Arguments& arguments);

/// The steps that `turn` made.
std::span<const Step> steps_of(const Session<Game>& session, const Turn<Game>& turn);

// front/front.hpp has the contracts of these functions.
Profile profile_of(Game game);
const Hooks<Game>& hooks_of(Game game);
Reader<Puzzle> reader_of(Game game, Arguments& arguments, std::optional<std::uint64_t> seed);
void add_board(Json& json, const Session<Game>& session, Language language);
void add_answers(Json& json, const Session<Game>& session, const Turn<Game>& turn,
                 Language language);
void add_animation(Json& json, const Session<Game>& session, const Turn<Game>& turn);
Operations own_operations();
Result<sheets::Figure> figure_of(const Puzzle& puzzle, sheets::Document document,
                                 const Progress& progress);
int usual_per_page(Game game, Size size);

static_assert(Front<Game>);

}  // namespace marelle::maze
