#include "protocol/games.hpp"

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/cheese/files/file.hpp"
#include "play/code_list.hpp"

namespace marelle::protocol {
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

template <class T>
Reader<AnyPuzzle> to_any_reader(Reader<T> read) {
    return [read = std::move(read)](Input& input, const Sink<AnyPuzzle>& sink) {
        const auto widen = [](T puzzle) { return Result<AnyPuzzle>(std::move(puzzle)); };
        return read(input, passing_to<T>(sink, widen));
    };
}

}  // namespace

std::string_view name_of(GameId game) {
    constexpr std::array names{binero::Game::name, maze::Game::name, cheese::Game::name};
    return names.at(static_cast<std::size_t>(game));
}

Message title_of(GameId game) {
    return game_message(name_of(game));
}

const std::vector<Shelf>& shelves_of(GameId game) {
    return game == GameId::binero ? marelle::shelves_of(binero::Game{})
           : game == GameId::maze ? marelle::shelves_of(maze::Game{})
                                  : marelle::shelves_of(cheese::Game{});
}

std::string to_code(const AnyPuzzle& puzzle) {
    return std::visit([](const auto& each) { return to_code(each); }, puzzle);
}

std::optional<GameId> game_of_code(std::string_view text) {
    const std::optional<char> letter = code_letter_of(text);
    return letter ? std::optional(game_ids.at(std::string_view("BMC").find(*letter)))
                  : std::nullopt;
}

Result<AnyPuzzle> from_code(std::string_view code) {
    const std::optional<GameId> game = game_of_code(code);
    if (game == GameId::maze) {
        return maze::from_code(code).map(to_any<maze::Puzzle>);
    }
    if (game == GameId::cheese) {
        return cheese::from_code(code).map(to_any<cheese::Puzzle>);
    }
    return binero::from_code(code).map(to_any<binero::Puzzle>);
}

std::optional<Message> doubt_about(const AnyPuzzle& puzzle) {
    const auto* grid = std::get_if<binero::Puzzle>(&puzzle);
    if (grid == nullptr) {
        return std::nullopt;
    }
    int reports_left = 100;
    const auto briefly = [&reports_left](double /*done*/) { return --reports_left > 0; };
    const binero::Status status = solve(*grid, briefly).status;
    if (status == binero::Status::none) {
        return Message("doubt.no_solution");
    }
    if (status == binero::Status::multiple) {
        return Message("doubt.several_solutions");
    }
    return std::nullopt;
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

bool is_one_game(std::string_view text) {
    // A whole code may run over several lines.
    return looks_like_save(text) || first_code(text) == trim(text) || from_code(text);
}

Reader<AnyPuzzle> reader_of(GameId game, const ReadOptions& options) {
    if (game == GameId::binero) {
        return to_any_reader(binero::reader(options.binero));
    }
    if (game == GameId::maze) {
        return to_any_reader(maze::reader(options.maze, options.draw_with_seed));
    }
    return to_any_reader(cheese::reader(options.cheese));
}

}  // namespace marelle::protocol
