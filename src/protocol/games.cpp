#include "protocol/games.hpp"

#include "play/code_list.hpp"

namespace marelle::protocol {
namespace {

template <class Wide>
constexpr auto widen = [](auto value) { return Result<Wide>(std::move(value)); };

Result<AnySession> resume(const Save& save) {
    const std::optional<AnyGame> game = game_named(save.game);
    if (!game) {
        return fail(Message("save.game").with("name", excerpt(save.game)));
    }
    return std::visit(
        [&save]<Game G>(G) { return Session<G>::resume(save).and_then(widen<AnySession>); }, *game);
}

}  // namespace

std::string_view name_of(AnyGame game) {
    return std::visit([](auto each) { return each.name; }, game);
}

std::optional<AnyGame> game_named(std::string_view name) {
    for (const AnyGame game : all_games) {
        if (name_of(game) == name) {
            return game;
        }
    }
    return std::nullopt;
}

Profile profile_of(AnyGame game) {
    return std::visit([]<Game G>(G each) { return profile_of(each); }, game);
}

SentenceKey title_of(AnyGame game) {
    return std::visit([](auto each) { return each.title; }, game);
}

Level level_on(AnyGame game, daily::Day day) {
    return std::visit([day](auto each) { return wanted_on(each, day).params.level; }, game);
}

std::optional<AnyGame> game_of_code(std::string_view text) {
    const std::optional<char> letter = code_letter_of(text);
    for (const AnyGame game : all_games) {
        if (std::visit([](auto each) { return each.code_letter; }, game) == letter) {
            return game;
        }
    }
    return std::nullopt;
}

Result<AnyPuzzle> from_code(std::string_view code) {
    // Any game can say what is wrong with a text that is no code.
    return std::visit([code]<Game G>(G) { return decode<G>(code).and_then(widen<AnyPuzzle>); },
                      game_of_code(code).value_or(AnyGame()));
}

Reader<AnyPuzzle> reader_of(AnyGame game, Arguments& arguments, std::optional<std::uint64_t> seed) {
    const auto widened = [&]<Game G>(G each) -> Reader<AnyPuzzle> {
        return
            [read = reader_of(each, arguments, seed)](Input& input, const Sink<AnyPuzzle>& sink) {
                return read(input, passing_to<typename G::Puzzle>(sink, widen<AnyPuzzle>));
            };
    };
    return std::visit(widened, game);
}

Result<AnySession> begin_session(const AnyPuzzle& puzzle) {
    const auto begin = []<Game G>(G, const auto& each) {
        return Session<G>::begin(each).and_then(widen<AnySession>);
    };
    return visit_puzzle(begin, puzzle);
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

}  // namespace marelle::protocol
