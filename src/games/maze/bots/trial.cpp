// How an exercise judges a bot: it is right if it always finishes.

#include "marking/run/trial.hpp"

#include "games/maze/bots/bout.hpp"
#include "games/maze/bots/plug.hpp"

namespace marelle::maze::bots {
namespace {

using marking::Verdict;

struct Settings {
    Mazes mazes;
    bool forbids_repeats = false;
};

Puzzle corridor(int length, Mode mode, Random& random) {
    const int start = random.below(length);
    const int exit = (start + random.between(1, length - 1)) % length;
    Puzzle puzzle{Walls({1, length}), {0, start}, {{0, exit}}, mode};
    for (const Position cell : Positions(size_of(puzzle))) {
        puzzle.walls.set_wall(cell, Direction::right, false);
    }
    return puzzle;
}

/// Reads words such as `mode=exit sizes=4,6 count=10`.
Result<Settings> read_settings(std::string_view text) {
    constexpr std::string_view keys = "mode sizes level count shape repeats";
    constexpr int most_of_a_size = 100;
    for (const std::string_view word : words_of(text)) {
        if (!is_among(word.substr(0, word.find('=')), keys)) {
            return fail(Message("exercise.key").with("key", word).with("names", keys));
        }
    }
    Arguments arguments;
    arguments.set_defaults(text);
    arguments.set_defaults("sizes=4,6,8,10 count=10");
    Settings settings{.forbids_repeats = arguments.one_of("repeats", {"yes", "no"}) == 1};
    const bool is_corridor = arguments.one_of("shape", {"square", "corridor"}) == 1;
    const int count = arguments.integer("count", 1, most_of_a_size).value_or(1);
    const std::string sizes = *arguments.text("sizes");
    for (const std::string_view side : split(sizes, ',')) {
        arguments.set("size", side);
        const Result<Mazes> made = new_mazes(arguments);
        if (!made) {
            return fail(made.error());
        }
        const Params& params = made->wanted.params;
        for (int rank = 0; rank < count; ++rank) {
            Random random(params.size.rows, rank);
            settings.mazes.given.push_back(is_corridor
                                               ? corridor(params.size.rows, params.mode, random)
                                               : *generate(params, random));
        }
    }
    return settings;
}

class BotTrial final : public marking::Trial {
public:
    BotTrial(Settings settings, const marking::Suite& suite, marking::HandIn hand_in)
        : settings_(std::move(settings)),
          hand_in_(std::move(hand_in)),
          bout_{.suite = suite, .hand_in = hand_in_, .mazes = settings_.mazes, .is_hasty = true} {}

    /// Once the verdict is known, a pupil should not wait for more runs that never end.
    bool is_finished() const override { return fault_ || bout_.is_over(); }
    std::string job() const override { return *bout_.next_job(); }

    Result<void> take(const marking::Run& run) override {
        int index = bout_.standing.played;
        return bout_.take(run).map([&](const std::vector<BotRun>& runs) {
            for (const BotRun& each : runs) {
                note(settings_.mazes.given.at(index++), each);
            }
        });
    }

    void judge(marking::FunctionReport& function) const override {
        const bool fails_tests = function.verdict != Verdict::right;
        function = {.name = function.name, .verdict = Verdict::right, .counts = function.counts};
        if (fault_) {
            function.verdict = fault_->verdict;
            function.fault.rule = fault_->text;
            function.line = fault_->line;
        } else {
            const SentenceKey key = hits_ < par_   ? SentenceKey("bot.par.beaten")
                                    : hits_ > par_ ? SentenceKey("bot.par.above")
                                                   : SentenceKey("bot.par.equal");
            function.notes.push_back(Message(key)
                                         .with("mazes", settings_.mazes.size())
                                         .with("hits", hits_)
                                         .with("par", par_));
        }
        if (fails_tests && !fault_) {
            function.notes.emplace_back(SentenceKey("bot.fails_tests"));
        }
        function.cases = settings_.mazes.size();
        function.passed_cases = passed_;
        function.puzzle = worst_;
    }

private:
    struct Fault {
        Verdict verdict = Verdict::wrong;
        Message text;
        int line = 0;
    };

    std::optional<Fault> fault_in(const BotRun& run) const {
        if (settings_.forbids_repeats && run.first_repeat > 0) {
            return Fault{Verdict::wrong, Message("bot.repeat").with("move", run.first_repeat)};
        }
        if (run.finished) {
            return std::nullopt;
        }
        return Fault{run.verdict, run.error, run.line};
    }

    /// The worst run is the first that fails, or else the one that is furthest over par.
    void note(const Puzzle& puzzle, const BotRun& run) {
        const std::optional<Fault> fault = fault_in(run);
        const int par = par_of(puzzle);
        passed_ += fault ? 0 : 1;
        hits_ += run.hits;
        par_ += par;
        if (!fault_ && (fault || worst_.empty() || run.hits - par > most_over_par_)) {
            fault_ = fault;
            worst_ = to_code(puzzle);
            most_over_par_ = run.hits - par;
        }
    }

    Settings settings_;
    marking::HandIn hand_in_;
    Bout bout_;
    std::optional<Fault> fault_;
    std::string worst_;
    int most_over_par_ = 0;
    int passed_ = 0;
    std::int64_t hits_ = 0;
    std::int64_t par_ = 0;
};

Result<std::vector<marking::TextFile>> accept(std::string_view settings) {
    return read_settings(settings).map([](const Settings&) { return practice_files(); });
}

std::shared_ptr<marking::Trial> begin(std::string_view settings, const marking::Suite& suite,
                                      const marking::HandIn& hand_in) {
    return std::make_shared<BotTrial>(*read_settings(settings), suite, hand_in);
}

}  // namespace

Result<std::vector<Puzzle>> trial_mazes(std::string_view settings) {
    return read_settings(settings).map([](Settings read) { return std::move(read.mazes.given); });
}

marking::TrialKind trial() {
    return {"maze.bots", accept, begin};
}

}  // namespace marelle::maze::bots
