// grow_library GAME LARGEST FILE [VARIANT SMALLEST]
// Tops up the shelves of data/library/GAME.txt, up to the side LARGEST. A puzzle that is in the
// file keeps its place and its number, whatever has become of the generator since. With VARIANT, an
// option such as `signs`, it tops up the shelves of that variant, from the side SMALLEST.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "protocol/offers.hpp"

namespace marelle {
namespace {

constexpr std::size_t shelf_size = 30;
constexpr int rounds = 2000;

/// The codes of each side and level.
using Library = std::map<int, std::map<Level, std::vector<std::string>>>;

/// The shelves to top up.
struct Growth {
    std::string_view variant;
    int smallest = 0;
    int largest = 0;
};

/// Remembers the puzzles of one side, of all levels, without their labels.
template <Game G>
class Seen {
public:
    /// Adds `puzzle`, unless it is known or, if `strict`, its essence is.
    bool add(typename G::Puzzle puzzle, bool strict) {
        puzzle.label = {};
        const auto essence = hooks_of(G{}).essence;
        const bool fresh = essences_.insert(encode<G>(essence ? essence(puzzle) : puzzle)).second;
        return (fresh || !strict) && puzzles_.insert(encode<G>(puzzle)).second;
    }

private:
    std::set<std::string> puzzles_;
    std::set<std::string> essences_;
};

template <Game G>
void grow_side(Library& library, int side, typename G::Params params) {
    const Level hardest = profile_of(G{}).hardest;
    Seen<G> seen;
    for (const auto& [level, codes] : library[side]) {
        for (const std::string& code : codes) {
            seen.add(decode<G>(code).value(), false);
        }
    }
    // The levels take turns, so that each gets its share of a size that has few puzzles.
    for (int round = 0; round < rounds; ++round) {
        for (int rank = 0; rank <= static_cast<int>(hardest); ++rank) {
            params.size = {side, side};
            params.level = static_cast<Level>(rank);
            std::vector<std::string>& codes = library[side][params.level];
            if (codes.size() >= shelf_size) {
                continue;
            }
            // Far from the small seeds that people type, so that they get other puzzles.
            Random random(0x4C1B'0000 + 10 * side + rank, round);
            Result<typename G::Puzzle> puzzle = generate(params, random, {});
            if (puzzle && seen.add(*puzzle, round < rounds / 2)) {
                puzzle->label = {params.level, static_cast<int>(codes.size()) + 1};
                codes.push_back(encode<G>(*puzzle));
            }
        }
    }
}

std::string text_of(const Library& library, std::string_view variant) {
    std::ostringstream text;
    for (const auto& [side, shelves] : library) {
        for (const auto& [level, codes] : shelves) {
            if (!codes.empty()) {
                text << "\n[" << side << ' ' << name_of(level) << (variant.empty() ? "" : " ")
                     << variant << "]\n";
            }
            for (const std::string& code : codes) {
                text << code << '\n';
            }
        }
    }
    return text.str();
}

/// The comment at the top of `old_text`, then all its shelves and the new puzzles.
template <Game G>
std::string grown(const std::string& old_text, const Growth& growth,
                  const typename G::Params& params) {
    std::map<std::string_view, Library> libraries;
    for (const auto& [variant, shelves] : parse_shelves(old_text)) {
        for (const Shelf& shelf : shelves) {
            libraries[variant][shelf.side][shelf.level].assign(shelf.codes.begin(),
                                                               shelf.codes.end());
        }
    }
    for (int side = std::max(growth.smallest, profile_of(G{}).smallest_side);
         side <= growth.largest; ++side) {
        grow_side<G>(libraries[growth.variant], side, params);
    }
    std::string text = old_text.substr(0, old_text.find("\n["));
    for (const auto& [variant, library] : libraries) {
        text += text_of(library, variant);
    }
    return text;
}

/// Sizes and levels that the game does not generate get no shelf.
template <Game G>
int grow(const std::string& path, const Growth& growth) {
    Arguments arguments;
    arguments.set_defaults(growth.variant);
    const Wanted<G> wanted = wanted_of(G{}, arguments);
    if (wanted.shelves != growth.variant) {
        std::fputs("That variant has no shelves of its own.\n", stderr);
        return 2;
    }
    std::ifstream old_file(path);
    if (!old_file) {
        std::fprintf(stderr, "%s cannot be read.\n", path.c_str());
        return 2;
    }
    const std::string old_text = (std::ostringstream() << old_file.rdbuf()).str();
    const std::string text = grown<G>(old_text, growth, wanted.params);
    const std::string draft = path + ".new";
    if (!(std::ofstream(draft) << text << std::flush)) {
        std::fprintf(stderr, "%s cannot be written.\n", draft.c_str());
        return 2;
    }
    std::filesystem::rename(draft, path);
    return 0;
}

}  // namespace
}  // namespace marelle

int main(int argc, char** argv) {
    using namespace marelle;
    const auto game = argc == 4 || argc == 6 ? protocol::game_named(argv[1]) : std::nullopt;
    const auto largest = static_cast<int>(game ? to_integer(argv[2]).value_or(0) : 0);
    if (largest < 1) {
        std::fputs("Usage: grow_library GAME LARGEST data/library/GAME.txt [VARIANT SMALLEST]\n",
                   stderr);
        return 2;
    }
    Growth growth{.largest = largest};
    if (argc == 6) {
        growth.variant = argv[4];
        growth.smallest = static_cast<int>(to_integer(argv[5]).value_or(0));
    }
    return std::visit([&]<Game G>(G) { return grow<G>(argv[3], growth); }, *game);
}
