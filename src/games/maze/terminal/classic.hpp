#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/maze/front/front.hpp"
#include "terminal/command.hpp"

/// The maze's original console, to the letter and under the assignment's names. It is in French
/// whatever the locale, and the engine plays every move.
namespace marelle::maze::classic {

inline constexpr int smallest_size = 2;
inline constexpr int largest_size = 15;

/// The console's surroundings, and what the command line has already settled.
struct Console {
    Terminal& terminal;
    Random random;
    Choices choices;
    std::optional<int> size;
    std::optional<Map> map;
};

/// Asks until the answer is a size from 2 to 15. Gives nothing at the end of the input.
std::optional<int> ask_size(Terminal& terminal);

/// `liste_maps`: several maps of each size from 2 to 15, with size x at index x - 2.
std::vector<std::vector<Walls>> generation_liste();

/// Checks the start that was typed or draws one, draws a map of that size unless the console has
/// one, and draws the exit.
Result<Puzzle> creation_grille_joueur(Size taille_grille, std::string_view pos_joueur,
                                      Console& console);

/// Plays a line of moves, up to the one that ends the game.
void action(std::string_view commande, Session<Game>& game, Terminal& terminal);

/// Prints the grid and its counters.
void affichage(const View& view, Terminal& terminal);

/// Asks for the size and the position, then runs the game.
Result<Exit> play(Console& console);

}  // namespace marelle::maze::classic
