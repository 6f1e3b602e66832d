#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "marking/run/verdict.hpp"

namespace marelle::marking {
namespace {

constexpr int longest_quotation = 200;

const Site::Expectation& expectation_of(const Site& site, const Sighting& sighting) {
    return site.expected[std::min<std::size_t>(sighting.turn, site.expected.size() - 1)];
}

bool site_holds(const Site& site, const Sighting& sighting) {
    if (sighting.reply.stop || sighting.cheats) {
        return false;
    }
    const Value& expected = expectation_of(site, sighting).value;
    const Value& got = sighting.reply.got;
    switch (site.form) {
        case Site::Form::equal:
            return equal(expected, got);
        case Site::Form::is:
            return expected.kind == got.kind && equal(expected, got);
        case Site::Form::truth:
            return is_true(expected) == is_true(got);
        case Site::Form::computed:
            break;
    }
    return sighting.holds;
}

/// The function that was called last, unless the test stopped outside of it; else the likely one.
FunctionReport& blamed(std::vector<FunctionReport>& functions, const Sighting& sighting,
                       const std::string& likely) {
    const std::optional<Stop>& stop = sighting.reply.stop;
    const bool trusts_call = !stop || stop->kind == StopKind::assertion || sighting.is_direct;
    for (const std::string& name : {trusts_call ? sighting.function : likely, likely}) {
        for (FunctionReport& function : functions) {
            if (function.name == name) {
                return function;
            }
        }
    }
    return functions.front();
}

/// False if the last call before the sighting has nothing to do with what the site looks at.
bool is_about(const Site& site, const Sighting& sighting) {
    return sighting.is_direct || site.suspects.empty() ||
           std::find(site.suspects.begin(), site.suspects.end(), sighting.function) !=
               site.suspects.end();
}

/// For a statement of the tests that did not finish. An assertion of the exercise's own, such as
/// one in a helper of `env`, says that a result is wrong.
void judge_test_stop(FunctionReport& function, const Sighting& sighting, const Stop& stop,
                     const Circumstances& circumstances) {
    const Example example{.call = {sighting.arguments}, .has_expected = false};
    const bool is_refusal = stop.kind == StopKind::assertion && stop.line == 0;
    if (!is_refusal && stop.kind != StopKind::cheats) {
        judge_stop(function, sighting.is_direct ? std::optional(example) : std::nullopt, stop,
                   circumstances);
        return;
    }
    function.verdict = Verdict::wrong;
    function.example = sighting.function == function.name ? std::optional(example) : std::nullopt;
    function.fault.rule = is_refusal ? Message("marking.test_fails").with("error", stop.text)
                                     : Message("marking.equals_anything");
}

void judge_site(FunctionReport& function, const Site& site, const Sighting& sighting,
                const Circumstances& circumstances) {
    const Reply& reply = sighting.reply;
    const Site::Expectation& expected = expectation_of(site, sighting);
    const bool is_computed = site.form == Site::Form::computed;
    const bool is_direct = sighting.is_direct && site.direct;
    Example example{.call = {sighting.arguments, is_computed ? sighting.expected : expected.value},
                    .shown = is_direct ? "" : site.shown,
                    .has_expected = !is_computed || !reply.stop};
    if (reply.stop || reply.is_made_up) {
        judge_stop(function, std::move(example),
                   weighed(reply.stop.value_or(Stop{StopKind::stand_in}), site.is_light),
                   circumstances);
    } else {
        example.got = reply.got;
        function.verdict = Verdict::wrong;
        function.example = std::move(example);
        function.fault.rule =
            sighting.cheats ? Message("marking.equals_anything") : Message("marking.differs");
        if (is_direct && reply.got.kind == Value::Kind::none) {
            explain_none(function, reply);
        }
        if (const std::string& text = expected.message.empty() ? sighting.remark : expected.message;
            !text.empty()) {
            function.notes.push_back(verbatim(excerpt(text, longest_quotation)));
        }
    }
    if (function.example && !is_direct && sighting.function == function.name) {
        const std::string call = to_python_call(sighting.function, sighting.arguments);
        function.notes.push_back(
            Message("marking.last_call").with("call", excerpt(call, longest_quotation)));
    }
}

/// For an assertion that every right program reaches, and that this one did not. That is only
/// known to be its own doing if nothing stopped the tests, and a model has shown the way.
void judge_unreached(FunctionReport& function, const Site& site, bool is_sure) {
    const std::string test = excerpt(site.shown, longest_quotation);
    if (is_sure) {
        function.verdict = Verdict::wrong;
        function.fault.rule = Message("marking.unreached").with("test", test);
    } else {
        function.limit = Message("marking.limit.unreached").with("test", test);
    }
}

/// What one assertion has seen.
struct Tally {
    bool has_failed = false;
    std::set<int> turns;
};

}  // namespace

void judge_tests(std::vector<FunctionReport>& functions, const Suite& suite,
                 std::span<const Sighting> sightings, const Circumstances& circumstances) {
    std::vector<Tally> tallies(suite.sites.size());
    bool tests_stopped = false;
    for (const Sighting& sighting : sightings) {
        const std::optional<Stop>& stop = sighting.reply.stop;
        tests_stopped |= stop.has_value();
        if (sighting.is_of_a_site && sighting.rank < std::ssize(suite.sites)) {
            const Site& site = suite.sites[sighting.rank];
            const bool holds = site_holds(site, sighting);
            tallies[sighting.rank].has_failed |= !holds;
            if (sighting.turn < std::ssize(site.expected)) {
                tallies[sighting.rank].turns.insert(sighting.turn);
            }
            FunctionReport& function =
                blamed(functions, is_about(site, sighting) ? sighting : Sighting(), site.function);
            if (!holds && function.verdict == Verdict::right) {
                judge_site(function, site, sighting, circumstances);
            }
        } else if (stop && !sighting.is_of_a_site && sighting.rank < std::ssize(suite.statements)) {
            const TestStatement& statement = suite.statements[sighting.rank];
            FunctionReport& function = blamed(functions, sighting, statement.function);
            if (function.verdict == Verdict::right) {
                judge_test_stop(function, sighting, weighed(*stop, statement.is_light),
                                circumstances);
            }
        }
    }
    const bool is_any_missing =
        std::any_of(functions.begin(), functions.end(), [](const FunctionReport& function) {
            return function.verdict == Verdict::missing || function.verdict == Verdict::unmarked ||
                   function.limit;
        });
    const bool is_sure = !tests_stopped && !is_any_missing && suite.exercise.has_model();
    for (std::size_t rank = 0; rank < tallies.size(); ++rank) {
        const Site& site = suite.sites[rank];
        const bool is_reached = tallies[rank].turns.size() == site.expected.size();
        FunctionReport& function = blamed(functions, {}, site.function);
        if (!is_reached && site.required && function.verdict == Verdict::right && !function.limit) {
            judge_unreached(function, site, is_sure);
        }
        function.passed_cases += is_reached && !tallies[rank].has_failed ? 1 : 0;
    }
}

}  // namespace marelle::marking
