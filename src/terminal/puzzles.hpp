#pragma once

#include "front/daily/puzzle.hpp"
#include "front/front.hpp"
#include "terminal/batch.hpp"
#include "terminal/daily_file.hpp"
#include "terminal/picking.hpp"

/// Where commands get their puzzles: files, the generator and the library.
namespace marelle {

/// The first puzzle of the first operand, or the one that `--pick` names. It shows the warnings.
template <Front G>
Result<Picked<typename G::Puzzle>> one_puzzle(G game, Arguments& arguments, Terminal& terminal,
                                              std::optional<std::uint64_t> seed = {}) {
    return read_one(reader_of(game, arguments, seed), arguments, terminal);
}

/// The puzzle of the operand if there is one, and otherwise the one that the options describe. A
/// person who has played a day gets the same puzzle again.
template <Front G>
Result<typename G::Puzzle> puzzle_to_play(G game, Arguments& arguments, Terminal& terminal) {
    if (arguments.operands.empty()) {
        const std::optional<daily::Day> day = day_of(profile_of(game), arguments);
        if (day && terminal.interactive() && arguments.check()) {
            const auto attempts = read_attempts(G::name).value_or(daily::Attempts());
            return daily::puzzle_on(game, attempts, *day, terminal.progress());
        }
        return make_to_play(game, arguments, terminal.progress());
    }
    forbid_making(profile_of(game), arguments, "FILE");
    return one_puzzle(game, arguments, terminal, seed_of(arguments)).map([](auto picked) {
        return std::move(picked.puzzle);
    });
}

/// Prints what `answer(puzzle, source)` replies for each puzzle of each operand, in order. It is
/// called on several threads. A bad file or puzzle is reported, and the others are still answered.
template <Front G, class Answer>
Result<Exit> answer_each(G game, Arguments& arguments, Terminal& terminal, const Answer& answer) {
    const Reader<typename G::Puzzle> reader = reader_of(game, arguments, std::nullopt);
    Batch batch(terminal, jobs_of(arguments));
    if (const Result<void> usable = arguments.check(); !usable) {
        return fail(usable.error());
    }
    const Progress progress = [&batch](double done) { return batch.show_progress(done); };
    for (const std::string& path : arguments.operands) {
        if (is_stream(path)) {
            batch.converse();
        }
        const auto queue = [&](Found<typename G::Puzzle> found, std::int64_t rank) {
            const std::size_t cells = found.value ? size_of(*found.value).area() : 0;
            batch.add_quick(cells, [&, rank, found = std::move(found)]() mutable {
                const Source source{path, rank, found.name, &terminal, progress};
                Reply reply = found.value ? answer(std::move(*found.value), source)
                                          : refusal(found.value.error());
                reply.warnings = std::move(found.warnings);
                return reply;
            });
            return true;
        };
        if (const Result<void> read =
                read_picked(reader, path, Picker(arguments.text("pick")), progress, queue);
            !read) {
            batch.add(0, [error = read.error()] { return refusal(error); });
        }
    }
    return batch.finish();
}

/// Adds the keys that every `generate` prints. A library puzzle has no seed.
void add_making(Json& json, const Label& label, std::optional<std::uint64_t> seed,
                const std::string& code);

/// The options that `generate_each` reads.
inline OptionList batch_options() {
    return {{"count", "N", "option.count"}, jobs_option};
}

/// Runs `generate`, where `describe(puzzle, seed)` gives each puzzle's text or line of JSON.
template <Front G, class Describe>
Result<Exit> generate_each(G game, Arguments& arguments, Terminal& terminal,
                           const Describe& describe) {
    const Wanted<G> wanted = wanted_of(game, arguments);
    const int count = count_of(arguments, limits::batch).value_or(1);
    Batch batch(terminal, jobs_of(arguments), count);
    Result<void> possible = arguments.check().and_then([&] { return check_wanted(wanted, false); });
    if (possible && wanted.number) {
        possible = make_puzzle(wanted, count - 1).map([](const auto&) {});
    }
    if (!possible) {
        return fail(possible.error());
    }
    const auto make = [&](int index) {
        const auto puzzle =
            make_puzzle(wanted, index, [&batch](double done) { return batch.show_progress(done); });
        if (!puzzle) {
            return Reply{"", Exit::no, {}, puzzle.error()};
        }
        const auto seed = seed_at(wanted, index);
        return Reply{(index == 0 || terminal.json() ? "" : "\n") + describe(*puzzle, seed)};
    };
    for (int index = 0; index < count; ++index) {
        batch.add(wanted.params.size.area(), [&make, index] { return make(index); });
    }
    return batch.finish();
}

}  // namespace marelle
