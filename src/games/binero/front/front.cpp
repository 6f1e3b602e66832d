#include "games/binero/front/front.hpp"

#include "games/binero/files/file.hpp"

namespace marelle::binero {

Profile profile_of(Game /*game*/) {
    return {.hardest = Level::expert,
            .variant = {{"allow-duplicates"}},
            .reading = {
                {"spaces", "empty|separate"}, {"layout", "grid|lines"}, {"digits", "ZERO,ONE"}}};
}

void read_own_options(Wanted<Game>& wanted, Arguments& arguments) {
    wanted.params.allow_duplicates = arguments.has("allow-duplicates");
    if (wanted.number) {
        arguments.forbid({"allow-duplicates"}, "--number");
    }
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

std::optional<Message> doubt_about(const Puzzle& puzzle) {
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

Puzzle essence(const Puzzle& puzzle) {
    return {solve(puzzle).solution.value()};
}

Result<void> obey_own_word(Session<Game>& session, std::string_view name, Turn<Game>& turn) {
    if (name == "check") {
        turn.checked = session.state();
    } else {
        session.toggle_aid(error_marks);
    }
    return {};
}

}  // namespace marelle::binero
