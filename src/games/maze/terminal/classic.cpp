#include "games/maze/terminal/classic.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "play/library.hpp"
#include "terminal/kept_games.hpp"

namespace marelle::maze::classic {
namespace {

std::optional<std::string> ask_position(Terminal& terminal) {
    return terminal.ask("Position du joueur initiale si souhaité sinon laisser vide : ");
}

/// The numbers of a typed position, where only digits and commas count.
std::vector<std::int64_t> numbers_in(std::string_view typed) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view part : split(typed, ',')) {
        std::string digits;
        std::copy_if(part.begin(), part.end(), std::back_inserter(digits), is_digit);
        if (!digits.empty()) {
            numbers.push_back(to_integer(digits).value_or(INT64_MAX));
        }
    }
    return numbers;
}

std::optional<Position> checked_start(Size size, std::string_view typed, Terminal& terminal) {
    const std::vector<std::int64_t> numbers = numbers_in(typed);
    if (numbers.empty()) {
        return std::nullopt;
    }
    if (numbers[0] >= size.columns || (numbers.size() > 1 && numbers[1] >= size.rows)) {
        terminal.write("Position hors du terrain, génération aléatoire...\n");
        return std::nullopt;
    }
    if (numbers.size() != 2) {
        terminal.write(
            "Y a 2 nombres pour une coordonnées en 2D idiots, génération aléatoire...\n");
        return std::nullopt;
    }
    return Position{static_cast<int>(numbers[1]), static_cast<int>(numbers[0])};
}

std::string last_words(const View& view) {
    if (view.mode == Mode::exit) {
        return fmt::format("Bien joué, tu as recommencé {} fois avant de gagner. GG ou pas\n",
                           view.hits);
    }
    return fmt::format("Bien joué, tu as touché {} murs et attrapé {} étoiles. GG ou pas\n",
                       view.hits, view.stars);
}

Exit run(Session<Game> game, Terminal& terminal) {
    Keeper keeper(game.save(), terminal);
    while (!game.is_over()) {
        affichage(view(game.puzzle(), game.state()), terminal);
        std::optional<std::string> commande = "";
        while (commande && commande->empty()) {
            commande = terminal.ask("Action souhaitée : ");
        }
        keeper.tick(game);
        if (!commande || lower_case(trim(*commande)) == "exit") {
            return keeper.leave(game);
        }
        action(*commande, game, terminal);
        keeper.keep(game);
    }
    terminal.write(last_words(view(game.puzzle(), game.state())));
    return Exit::done;
}

}  // namespace

std::optional<int> ask_size(Terminal& terminal) {
    while (const auto answer = terminal.ask("Taille de la grille souhaitée entre 2 et 15 : ")) {
        const std::int64_t size = to_integer(trim(*answer)).value_or(0);
        if (size >= smallest_size && size <= largest_size) {
            return static_cast<int>(size);
        }
    }
    return std::nullopt;
}

std::vector<std::vector<Walls>> generation_liste() {
    std::vector<std::vector<Walls>> liste_maps(largest_size - smallest_size + 1);
    for (const Shelf& shelf : shelves_of(Game{})) {
        for (const std::string_view code : shelf.codes) {
            if (shelf.side <= largest_size) {
                liste_maps.at(shelf.side - smallest_size).push_back(from_code(code).value().walls);
            }
        }
    }
    return liste_maps;
}

Result<Puzzle> creation_grille_joueur(Size taille_grille, std::string_view pos_joueur,
                                      Console& console) {
    Choices choices = console.choices;
    if (!choices.start) {
        choices.start = checked_start(taille_grille, pos_joueur, console.terminal);
    }
    if (console.map) {
        return with_drawn_ends(*console.map, choices, console.random);
    }
    Map map{console.random.pick(generation_liste().at(taille_grille.rows - smallest_size))};
    return with_drawn_ends(std::move(map), choices, console.random);
}

void action(std::string_view commande, Session<Game>& game, Terminal& terminal) {
    const std::string lower = lower_case(commande);
    for (std::string_view rest = trim(lower); !rest.empty() && !game.is_over();) {
        const std::string_view key = first_character(rest);
        rest = trim(rest.substr(key.size()));
        // The original has no `w` or `a`, which the engine also reads.
        if (!made_of(key, "zhqgsbd")) {
            terminal.write(
                Message("play.classic.unknown").with("text", key).text(Language::french) + "\n");
            continue;
        }
        const int hits_before = game.state().seen.hits;
        if (const Result<void> made = game.make(parse_moves(Game{}, key)->front()); !made) {
            terminal.write(made.error().text(Language::french) + "\n");
            return;
        }
        if (game.state().seen.hits > hits_before) {
            terminal.write("C'est un MUR CHEHHHHH !!!!!!!!!!\n");
        }
    }
}

void affichage(const View& view, Terminal& terminal) {
    const std::string rule = std::string(37, '=') + "\n";
    std::string text = rule;
    for (const Position cell : view.floor.positions()) {
        char sign = view.floor[cell] == Floor::star ? '*' : ' ';
        if (cell == view.position) {
            sign = 'O';
        } else if (std::find(view.exits.begin(), view.exits.end(), cell) != view.exits.end()) {
            sign = 'S';
        }
        text += fmt::format("{}'{}'", cell.column == 0 ? "[" : ", ", sign);
        text += cell.column + 1 == view.floor.columns() ? "]\n" : "";
    }
    if (view.mode == Mode::stars) {
        text += fmt::format("Nombres d'étoiles obtenues : {}\n", view.stars);
    }
    terminal.write(text + fmt::format("Nombres de murs touchés : {}\n", view.hits) + rule);
}

Result<Exit> play(Console& console) {
    const std::optional<int> side =
        console.map || console.size ? console.size.value_or(0) : ask_size(console.terminal);
    const bool has_start = console.choices.start || (console.map && console.map->start);
    const std::optional<std::string> position =
        !side || has_start ? "" : ask_position(console.terminal);
    if (!side || !position) {
        return Exit::done;
    }
    const Size size = console.map ? console.map->walls.size() : Size{*side, *side};
    return creation_grille_joueur(size, *position, console)
        .and_then(Session<Game>::begin)
        .map([&console](Session<Game> session) {
            return run(std::move(session), console.terminal);
        });
}

}  // namespace marelle::maze::classic
