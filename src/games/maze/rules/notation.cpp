// How moves, positions and options are written.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// The ways to type a direction. Its first letter is the one that Marelle writes.
struct Spelling {
    std::string_view letters;
    std::string_view english;
    std::string_view french;
};

constexpr std::array<Spelling, 4> spellings{{
    {"qag", "left", "gauche"},
    {"d", "right", "droite"},
    {"zwh", "up", "haut"},
    {"sb", "down", "bas"},
}};

constexpr std::string_view restart_word = "restart";

std::optional<Move> move_of_word(std::string_view word) {
    if (word == restart_word) {
        return Restart{};
    }
    for (const Direction direction : directions) {
        const Spelling& spelling = spellings[rank_of(direction)];
        if (word == spelling.english || word == spelling.french) {
            return direction;
        }
    }
    return std::nullopt;
}

std::optional<Direction> direction_of_letter(char letter) {
    for (const Direction direction : directions) {
        if (spellings[rank_of(direction)].letters.find(letter) != std::string_view::npos) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace

Result<std::vector<Move>> parse_moves(Game /*game*/, std::string_view line) {
    std::vector<Move> moves;
    for (const std::string_view typed : words_of(line)) {
        const std::string word = lower_case(typed);
        if (const std::optional<Move> move = move_of_word(word)) {
            moves.push_back(*move);
            continue;
        }
        for (std::size_t index = 0; index < word.size(); ++index) {
            const std::optional<Direction> direction = direction_of_letter(word[index]);
            if (!direction) {
                const std::string_view letter = first_character(typed.substr(index));
                return fail(Message("maze.unknown_move").with("text", letter));
            }
            moves.emplace_back(*direction);
        }
    }
    return moves;
}

std::string to_letters(std::span<const Direction> moves) {
    std::string letters;
    letters.reserve(moves.size());
    for (const Direction direction : moves) {
        letters += spellings[rank_of(direction)].letters.front();
    }
    return letters;
}

std::string to_text(Move move) {
    const Direction* const direction = std::get_if<Direction>(&move);
    return direction != nullptr ? to_letters({direction, 1}) : std::string(restart_word);
}

std::string_view name_of(Direction direction) {
    return spellings.at(rank_of(direction)).english;
}

std::string_view name_of(Mode mode) {
    return mode == Mode::stars ? "stars" : "exit";
}

std::string_view name_of(Algorithm algorithm) {
    constexpr std::array<std::string_view, 3> names{"backtracker", "wilson", "kruskal"};
    return names.at(static_cast<std::size_t>(algorithm));
}

std::string position_text(Position cell) {
    return std::to_string(cell.column) + "," + std::to_string(cell.row);
}

}  // namespace marelle::maze
