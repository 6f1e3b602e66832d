#include "games/maze/terminal/arena/contest.hpp"

#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>

#include "games/maze/bots/bout.hpp"
#include "marking/run/jobs.hpp"
#include "terminal/batch.hpp"

namespace marelle::maze::bots {
namespace {

std::string spool_file(const Contest& contest, const Entrant& entrant) {
    return contest.spool->path() + '/' + std::to_string(entrant.index);
}

Result<std::vector<BotRun>> next_runs(Bout& bout, const marking::Sandbox& sandbox) {
    const std::optional<std::string> job = bout.next_job();
    if (!job) {
        return bout.take(std::nullopt);
    }
    return sandbox.run(marking::harness_program(), *job).and_then([&](const auto& done) {
        return bout.take(marking::Run{done.output, done.cutoff, done.tries});
    });
}

Result<Entrant> play_all(const Contest& contest, const marking::HandIn& bot, int index) {
    const Language language = contest.terminal.language();
    Entrant entrant{bot.pupil, index};
    std::ofstream spool;
    if (contest.spool != nullptr) {
        spool.open(spool_file(contest, entrant));
    }
    int number = 0;
    for (Bout bout{plain_suite(), bot, contest.mazes}; !bout.is_over();) {
        const Result<std::vector<BotRun>> runs = next_runs(bout, contest.sandbox);
        if (!runs) {
            return fail(runs.error());
        }
        for (const BotRun& run : *runs) {
            ++number;
            entrant.hits += run.hits;
            entrant.finished += run.finished ? 1 : 0;
            if (!run.finished && entrant.first_lost == 0) {
                entrant.first_lost = number;
                entrant.error = run.error.text(language);
            }
            if (contest.spool != nullptr) {
                spool << (number > 1 ? "," : "") << json_line(run_json(run, language));
            }
        }
    }
    if (contest.spool != nullptr && !spool.flush()) {
        return fail(in_file(spool_file(contest, entrant), {system_cause(errno)}));
    }
    return entrant;
}

/// As in a marking, the best counts among versions of which none is known to be the latest.
Result<Entrant> play_best(const Contest& contest, const marking::HandIn& bot, int index) {
    if (bot.rivals.empty()) {
        return play_all(contest, bot, index);
    }
    std::vector<const marking::HandIn*> versions{&bot};
    for (const marking::HandIn& rival : bot.rivals) {
        versions.push_back(&rival);
    }
    std::vector<Entrant> tries;
    for (const marking::HandIn* version : versions) {
        const Result<Entrant> tried = play_all(contest, *version, index);
        if (!tried) {
            return fail(tried.error());
        }
        tries.push_back(*tried);
        tries.back().index = static_cast<int>(tries.size()) - 1;
    }
    rank(tries);
    // Its runs take the place of the last one's.
    return play_all(contest, *versions[tries.front().index], index);
}

}  // namespace

Result<std::vector<Entrant>> Contest::hold(const std::vector<marking::HandIn>& bots,
                                           int jobs) const {
    std::vector<Result<Entrant>> outcomes(bots.size());
    Batch batch(terminal, jobs, std::ssize(bots));
    for (int index = 0; index < std::ssize(bots); ++index) {
        batch.add(0, [&, index] {
            outcomes[index] = play_best(*this, bots[index], index);
            return Reply();
        });
    }
    batch.finish();
    std::vector<Entrant> entrants;
    for (const Result<Entrant>& outcome : outcomes) {
        if (!outcome) {
            return fail(outcome.error());
        }
        entrants.push_back(*outcome);
    }
    rank(entrants);
    return entrants;
}

void Contest::write_runs(const Entrant& entrant) const {
    std::ifstream file(spool_file(*this, entrant));
    std::string piece(1 << 16, '\0');
    while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        terminal.write(std::string_view(piece).substr(0, file.gcount()));
    }
}

}  // namespace marelle::maze::bots
