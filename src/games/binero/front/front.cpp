#include "games/binero/front/front.hpp"

#include "games/binero/files/file.hpp"
#include "games/binero/front/week.hpp"

namespace marelle::binero {
namespace {

void read_own_options(Wanted<Game>& wanted, Arguments& arguments) {
    wanted.params.allow_duplicates = arguments.has("allow-duplicates");
    wanted.params.signs = arguments.has("signs");
    if (wanted.params.signs) {
        wanted.shelves = "signs";
    } else if (wanted.number) {
        arguments.forbid({"allow-duplicates"}, "--number");
    }
}

std::string variant_of(const Puzzle& puzzle) {
    if (!puzzle.signs.empty()) {
        return "signs";
    }
    return puzzle.allow_duplicates ? "allow-duplicates" : "";
}

std::optional<Message> title_for(const Puzzle& puzzle) {
    if (const std::optional<Message> name = starter_name(puzzle)) {
        return Message("binero.title.named").with("name", *name);
    }
    return puzzle.signs.empty() ? std::nullopt : std::optional(Message("binero.title.signs"));
}

std::optional<Message> doubt_on_solutions(const Puzzle& puzzle) {
    // It gives up on a grid that is too hard to tell quickly.
    int reports_left = 100;
    const auto briefly = [&reports_left](double /*done*/) { return --reports_left > 0; };
    const Status status = solve(puzzle, briefly).status;
    if (status == Status::none) {
        return Message("doubt.no_solution");
    }
    if (status == Status::multiple) {
        return Message("doubt.several_solutions");
    }
    return std::nullopt;
}

Result<void> obey_check(Session<Game>& session, Turn<Game>& turn, const Progress& /*progress*/) {
    turn.checked = session.state();
    return {};
}

Result<void> obey_errors(Session<Game>& session, Turn<Game>& /*turn*/,
                         const Progress& /*progress*/) {
    session.toggle_aid(Aid::error_marks);
    return {};
}

/// That of a hint, the first that breaks a rule after a check, or else the first that changed.
std::optional<Position> cell_of_turn(const Session<Game>& session, const Turn<Game>& turn) {
    const Board& board = session.state().board;
    if (turn.hint) {
        return turn.hint->cell;
    }
    if (turn.checked) {
        const std::vector<Violation> broken =
            check(board, session.puzzle().allow_duplicates, session.puzzle().signs).violations;
        return broken.empty() ? std::nullopt : std::optional(broken.front().cells.front());
    }
    for (const Position cell : board.positions()) {
        if (board[cell] != turn.before.board[cell]) {
            return cell;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Message> starter_name(const Puzzle& puzzle) {
    static const std::array starters{starter(1).value(), starter(2).value(), starter(3).value()};
    const auto is_it = [&puzzle](const Puzzle& each) {
        return each.clues == puzzle.clues && !puzzle.allow_duplicates;
    };
    const auto found = std::find_if(starters.begin(), starters.end(), is_it);
    if (found == starters.end()) {
        return std::nullopt;
    }
    return Message("game.binero.starter").with("number", found - starters.begin() + 1);
}

Profile profile_of(Game /*game*/) {
    return {.hardest = Level::expert,
            .making = {{"signs", "", "option.signs"}},
            .variant = {{"allow-duplicates", "", "option.allow-duplicates"}},
            .reading = {{"spaces", "empty|separate", "option.spaces"},
                        {"layout", "grid|lines", "option.layout"},
                        {"digits", "ZERO,ONE", "option.digits"}},
            .families = {{"", "game.binero.plain"}, {"signs", "game.binero.signs"}},
            .moves_help = "play.binero.moves",
            .words_help = "play.binero.words",
            .week = week,
            .result = "game.result.binero"};
}

const Hooks<Game>& hooks_of(Game /*game*/) {
    static const Hooks<Game> hooks{
        .words = {{"check verifier verifie", obey_check}, {"errors erreurs", obey_errors}},
        .operations = own_operations(),
        .read_options = read_own_options,
        .variant_of = variant_of,
        .own_title = title_for,
        .doubt_about = doubt_on_solutions,
        .essence = [](const Puzzle& puzzle) { return Puzzle{solve(puzzle).solution.value()}; },
        .cell_of_turn = cell_of_turn};
    return hooks;
}

Reader<Puzzle> reader_of(Game /*game*/, Arguments& arguments,
                         std::optional<std::uint64_t> /*seed*/) {
    ReadOptions options{.allow_duplicates = arguments.has("allow-duplicates")};
    if (const auto spaces = arguments.one_of("spaces", {"empty", "separate"})) {
        options.spaces = *spaces == 0 ? Spaces::empty : Spaces::separate;
    }
    if (const auto layout = arguments.one_of("layout", {"grid", "lines"})) {
        options.long_lines = *layout == 0 ? LongLines::grid : LongLines::lines;
    }
    options.digits = arguments.text("digits").value_or("");
    return reader(options);
}

}  // namespace marelle::binero
