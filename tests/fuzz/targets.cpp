#include "targets.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "any_game.hpp"
#include "base/unicode.hpp"
#include "promises.hpp"
#include "protocol/answer.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::fuzz {
namespace {

template <Game G>
void read_file(std::string_view bytes) {
    // The length picks the options, so that the corpus holds plain files.
    Arguments options;
    std::optional<std::uint64_t> seed;
    if (bytes.size() % 8 == 0) {
        options.set_defaults(bytes.size() % 16 == 0 ? "spaces=empty layout=grid count-start"
                                                    : "spaces=separate layout=lines minimise");
        seed = bytes.size();
    }
    int checks_left = 2;
    Input input = Input::over(bytes);
    const auto outcome =
        protocol::reader_of(G{}, options, seed)(input, [&](Found<protocol::AnyPuzzle> found) {
            for (const Error& warning : found.warnings) {
                check_error(warning);
            }
            if (!found.value) {
                check_error(found.value.error());
            } else if (checks_left-- > 0) {
                check_puzzle(*found.value);
            }
            return true;
        });
    if (!outcome) {
        check_error(outcome.error());
    }
}

void read_class_list(std::string_view bytes) {
    const Result<sheets::ClassList> list = sheets::read_names(bytes);
    if (!list) {
        check_error(list.error());
        return;
    }
    for (const Error& warning : list->warnings) {
        check_error(warning);
    }
    require(!list->names.empty(), "a class list has a pupil");
    for (const std::string& name : list->names) {
        require(!name.empty() && is_utf8(name), "a name is text");
    }
    check_worksheet(list->names.back(), binero::starter(1).value());
}

void open_code(std::string_view code) {
    if (const Result<protocol::AnyPuzzle> puzzle = protocol::from_code(code)) {
        check_puzzle(*puzzle);
    } else {
        check_error(puzzle.error());
    }
}

/// The bytes as a save, as a share code, and as the bits of a code whose checksum is right.
void open_saved(std::string_view bytes) {
    if (const Result<protocol::AnySession> session = protocol::open_session(bytes)) {
        check_session(*session);
    } else {
        check_error(session.error());
    }
    open_code(bytes);
    if (bytes.size() < 2) {
        return;
    }
    // The first byte gives the game, and how many bits of the last one are left out.
    const auto first = static_cast<std::uint8_t>(bytes.front());
    BitWriter bits;
    for (std::size_t bit = 8; bit < 8 * bytes.size() - first / 3 % 8; ++bit) {
        bits.write_flag((bytes[bit / 8] >> (7 - bit % 8) & 1) != 0);
    }
    const AnyGame game = protocol::all_games.at(first % protocol::all_games.size());
    const char letter = std::visit([](auto each) { return each.code_letter; }, game);
    for (int version = 1; version <= claim_on(letter)->newest; ++version) {
        open_code(wrap_code(letter, bits, version));
    }
}

std::vector<protocol::AnySession> small_games() {
    std::vector<protocol::AnySession> games;
    for (const protocol::AnyPuzzle& puzzle : {protocol::AnyPuzzle(binero::starter(1).value()),
                                              protocol::puzzle_of(maze::Game{}, "rows=2 columns=3"),
                                              protocol::puzzle_of(maze::Game{}, "size=3 mode=exit"),
                                              protocol::puzzle_of(cheese::Game{}, "size=5")}) {
        games.push_back(protocol::begin_session(puzzle).value());
    }
    return games;
}

/// Each line is typed in each game. One that starts with `!` amends the last move, as clicks do.
void type_moves(std::string_view bytes) {
    static const std::vector<protocol::AnySession> games = small_games();
    for (protocol::AnySession session : games) {
        for (const std::string_view line : split(bytes, '\n')) {
            const protocol::Played turn = line.starts_with('!')
                                              ? protocol::amend_last(session, line.substr(1))
                                              : protocol::play_line(session, line, few_steps());
            if (turn.error) {
                check_error(*turn.error);
            }
        }
        check_session(session);
    }
}

void answer_request(std::string_view bytes) {
    const Json reply =
        parse_json(protocol::answer(protocol::game_operations(), bytes, few_steps()));
    require(reply.is_object(), "a request gets a JSON object");
    if (reply.contains("save")) {
        const auto session = protocol::open_session(reply["save"].get<std::string>());
        require(session.has_value(), "the save of a reply opens");
        check_session(*session);
    }
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 7> all{{{"binero", read_file<binero::Game>},
                                                {"maze", read_file<maze::Game>},
                                                {"cheese", read_file<cheese::Game>},
                                                {"names", read_class_list},
                                                {"saves", open_saved},
                                                {"moves", type_moves},
                                                {"requests", answer_request}}};
    return all;
}

}  // namespace marelle::fuzz
