#include "api/games.hpp"

#include "cheese/file.hpp"
#include "core/unicode.hpp"

namespace marelle::api {
namespace {

template <class T>
AnyPuzzle to_any(T puzzle) {
    return AnyPuzzle(std::move(puzzle));
}

template <Game G>
Result<AnySession> to_any_session(Result<Session<G>> session) {
    return std::move(session).map([](Session<G> begun) { return AnySession(std::move(begun)); });
}

Result<AnySession> resume(const Save& save) {
    if (save.game == binero::Game::name) {
        return to_any_session(Session<binero::Game>::resume(save));
    }
    if (save.game == maze::Game::name) {
        return to_any_session(Session<maze::Game>::resume(save));
    }
    if (save.game == cheese::Game::name) {
        return to_any_session(Session<cheese::Game>::resume(save));
    }
    return fail(Message("save.game").with("name", excerpt(save.game)));
}

/// A sink of one game's puzzles that passes them on to `sink`, through `convert`.
template <class T, class Convert>
Sink<T> passing_to(const Sink<AnyPuzzle>& sink, Convert convert) {
    return [&sink, convert](Found<T> found) {
        return sink({std::move(found.name), std::move(found.value).and_then(convert),
                     std::move(found.warnings)});
    };
}

template <class T>
Sink<T> passing_to(const Sink<AnyPuzzle>& sink) {
    return passing_to<T>(sink, [](T puzzle) { return Result<AnyPuzzle>(std::move(puzzle)); });
}

Result<AnyPuzzle> with_ends(maze::Map map, const ReadOptions& options) {
    if (options.on_map) {
        options.on_map(map);
    }
    if (!options.draw_with_seed) {
        return with_usual_ends(std::move(map), options.maze).map(to_any<maze::Puzzle>);
    }
    Random random(*options.draw_with_seed);
    return with_drawn_ends(std::move(map), options.maze, random).map(to_any<maze::Puzzle>);
}

Result<AnyPuzzle> read_code(GameId game, const Line& line, const ReadOptions& options) {
    Result<AnyPuzzle> puzzle = from_code(line.text);
    if (!puzzle) {
        return fail(puzzle.error().message, {line.number, 0});
    }
    if (game_of(*puzzle) != game) {
        return fail(Message("code.other_game").with("game", title_of(game_of(*puzzle))),
                    {line.number, 0});
    }
    if (auto* grid = std::get_if<binero::Puzzle>(&*puzzle)) {
        grid->allow_duplicates = grid->allow_duplicates || options.binero.allow_duplicates;
    } else if (auto* table = std::get_if<cheese::Puzzle>(&*puzzle)) {
        table->rules.count_start = table->rules.count_start || options.cheese.count_start;
        table->rules.minimise = table->rules.minimise || options.cheese.minimise;
    } else {
        auto& drawn = std::get<maze::Puzzle>(*puzzle);
        return with_ends({std::move(drawn.walls), drawn.start, drawn.exits, drawn.mode,
                          maze::Format::lists, drawn.label},
                         options);
    }
    return puzzle;
}

/// A title such as `B1-facile` starts like a code, but has spaces, or rows under it.
bool holds_codes(std::string_view start) {
    std::vector<std::string_view> lines = split(start, '\n');
    std::erase_if(
        lines, [](std::string_view line) { return trim(line).empty() || line.starts_with('#'); });
    if (lines.empty() || !looks_like_code(lines[0]) || has_any(trim(lines[0]), " \t;,")) {
        return false;
    }
    // The last line may be cut short.
    return lines.size() <= 2 || looks_like_code(lines[1]) || from_code(lines[0]);
}

Result<void> read_codes(GameId game, Input& input, const ReadOptions& options,
                        const Sink<AnyPuzzle>& sink) {
    while (const std::optional<Line> line = input.next_line()) {
        const bool skipped = trim(line->text).empty() || line->text.starts_with('#');
        if (!skipped && !sink({"", read_code(game, *line, options)})) {
            break;
        }
    }
    return input.fault() ? Result<void>(fail(*input.fault())) : Result<void>();
}

}  // namespace

std::string_view name_of(GameId game) {
    constexpr std::array names{binero::Game::name, maze::Game::name, cheese::Game::name};
    return names.at(static_cast<std::size_t>(game));
}

Message title_of(GameId game) {
    return Message("game." + std::string(name_of(game)));
}

std::string to_code(const AnyPuzzle& puzzle) {
    return std::visit([](const auto& each) { return to_code(each); }, puzzle);
}

Size size_of(const AnyPuzzle& puzzle) {
    return std::visit([](const auto& each) { return size_of(each); }, puzzle);
}

Result<AnyPuzzle> from_code(std::string_view code) {
    const std::optional<char> letter = code_letter_of(code);
    if (letter == maze::Game::code_letter) {
        return maze::from_code(code).map(to_any<maze::Puzzle>);
    }
    if (letter == cheese::Game::code_letter) {
        return cheese::from_code(code).map(to_any<cheese::Puzzle>);
    }
    return binero::from_code(code).map(to_any<binero::Puzzle>);
}

bool looks_like_code(std::string_view text) {
    const std::optional<char> letter = code_letter_of(text);
    constexpr std::array letters{binero::Game::code_letter, maze::Game::code_letter,
                                 cheese::Game::code_letter};
    return std::find(letters.begin(), letters.end(), letter) != letters.end();
}

Result<AnySession> begin_session(AnyPuzzle puzzle) {
    if (auto* grid = std::get_if<binero::Puzzle>(&puzzle)) {
        return to_any_session(Session<binero::Game>::begin(std::move(*grid)));
    }
    if (auto* map = std::get_if<maze::Puzzle>(&puzzle)) {
        return to_any_session(Session<maze::Game>::begin(std::move(*map)));
    }
    return to_any_session(
        Session<cheese::Game>::begin(std::get<cheese::Puzzle>(std::move(puzzle))));
}

Save save_of(const AnySession& session) {
    return std::visit([](const auto& each) { return each.save(); }, session);
}

bool is_over(const AnySession& session) {
    return std::visit([](const auto& each) { return each.is_over(); }, session);
}

Result<AnySession> open_session(std::string_view save_or_code) {
    if (trim(save_or_code).starts_with('{')) {
        return read_save(save_or_code).and_then(resume);
    }
    return from_code(save_or_code).and_then(begin_session);
}

Result<void> read_puzzles(GameId game, Input& input, const ReadOptions& options,
                          const Sink<AnyPuzzle>& sink) {
    constexpr std::size_t enough = 200;
    const std::string start = decode_text(input.head().substr(0, enough)).value_or("");
    if (looks_like_save(start)) {
        return fail(Message("input.is_save"));
    }
    if (holds_codes(start)) {
        return read_codes(game, input, options, sink);
    }
    if (game == GameId::binero) {
        return binero::read_puzzles(input, options.binero, passing_to<binero::Puzzle>(sink));
    }
    if (game == GameId::cheese) {
        return cheese::read_puzzles(input, options.cheese, passing_to<cheese::Puzzle>(sink));
    }
    const auto complete = [&options](maze::Map map) { return with_ends(std::move(map), options); };
    return maze::read_maps(input, passing_to<maze::Map>(sink, complete));
}

}  // namespace marelle::api
