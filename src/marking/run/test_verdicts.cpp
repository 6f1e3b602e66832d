#include <algorithm>

#include "base/unicode.hpp"
#include "marking/run/stops.hpp"
#include "marking/run/verdict.hpp"

namespace marelle::marking {
namespace {

constexpr int longest_quotation = 200;

bool site_holds(const Site& site, const Event& event) {
    if (!event.stop.empty() || event.cheats) {
        return false;
    }
    switch (site.form) {
        case Site::Form::equal:
            return equal(site.expected, event.got);
        case Site::Form::is:
            return site.expected.kind == event.got.kind && equal(site.expected, event.got);
        case Site::Form::truth:
            return is_true(site.expected) == is_true(event.got);
        case Site::Form::computed:
            break;
    }
    return event.holds;
}

/// The function that was called last, unless the test stopped outside of it; else the likely one.
FunctionReport* blamed(std::vector<FunctionReport>& functions, const Event& event,
                       const std::string& likely) {
    const bool trusts_call =
        !event.name.empty() && (event.stop.empty() || event.stop == "assertion" || event.direct);
    for (const std::string& name : {trusts_call ? event.name : likely, likely}) {
        for (FunctionReport& function : functions) {
            if (function.name == name) {
                return &function;
            }
        }
    }
    return &functions.front();
}

/// For a statement of the tests that did not finish. An assertion of the exercise's own, such as
/// one in a helper of `env`, says that a result is wrong.
void judge_test_stop(FunctionReport& function, const Event& event, std::string_view main) {
    const Example example{.call = {event.arguments}, .has_expected = false};
    const bool is_refusal = event.stop == "assertion" && event.line == 0;
    if (!is_refusal && event.stop != "cheats") {
        judge_stop(function, event.direct ? std::optional(example) : std::nullopt, event, main);
        return;
    }
    function.verdict = Verdict::wrong;
    function.example = event.name == function.name ? std::optional(example) : std::nullopt;
    function.fault.rule = is_refusal ? Message("marking.test_fails").with("error", event.text)
                                     : Message("marking.equals_anything");
}

void judge_site(FunctionReport& function, const Site& site, const Event& event,
                std::string_view main) {
    const bool is_computed = site.form == Site::Form::computed;
    const bool is_direct = event.direct && site.direct;
    Example example{.call = {event.arguments, is_computed ? event.expected : site.expected},
                    .shown = is_direct ? "" : site.shown,
                    .has_expected = !is_computed || event.stop.empty(),
                    .output = event.output};
    if (!event.stop.empty()) {
        judge_stop(function, std::move(example), event, main);
    } else {
        example.got = event.got;
        function.verdict = Verdict::wrong;
        function.example = std::move(example);
        function.fault.rule =
            event.cheats ? Message("marking.equals_anything") : Message("marking.differs");
        if (is_direct && event.got.kind == Value::Kind::none) {
            explain_none(function, event);
        }
        if (const std::string& text = site.message.empty() ? event.text : site.message;
            !text.empty()) {
            function.notes.push_back(verbatim(excerpt(text, longest_quotation)));
        }
    }
    if (function.example && !is_direct && event.name == function.name) {
        const std::string call = to_python_call(event.name, event.arguments);
        function.notes.push_back(
            Message("marking.last_call").with("call", excerpt(call, longest_quotation)));
    }
}

/// For an assertion that every right program reaches, and that this one did not.
void judge_unreached(FunctionReport& function, const Site& site, bool tests_stopped) {
    function.verdict = tests_stopped ? Verdict::unmarked : Verdict::wrong;
    function.fault.rule =
        tests_stopped
            ? Message("marking.tests_stopped")
            : Message("marking.unreached").with("test", excerpt(site.shown, longest_quotation));
}

}  // namespace

void judge_tests(std::vector<FunctionReport>& functions, const Suite& suite,
                 std::span<const Event> events, std::string_view main) {
    std::vector<std::optional<bool>> outcomes(suite.sites.size());
    bool tests_stopped = false;
    for (const Event& event : events) {
        tests_stopped |= !event.stop.empty();
        if (event.kind == "seen" && event.rank < std::ssize(suite.sites)) {
            const Site& site = suite.sites[event.rank];
            const bool holds = site_holds(site, event);
            outcomes[event.rank] = outcomes[event.rank].value_or(true) && holds;
            FunctionReport* function = blamed(functions, event, site.function);
            if (!holds && function->verdict == Verdict::right) {
                judge_site(*function, site, event, main);
            }
        } else if (event.kind == "test_stop" && event.rank < std::ssize(suite.statements)) {
            FunctionReport* function = blamed(functions, event, suite.statements[event.rank]);
            if (function->verdict == Verdict::right) {
                judge_test_stop(*function, event, main);
            }
        }
    }
    for (std::size_t rank = 0; rank < outcomes.size(); ++rank) {
        const Site& site = suite.sites[rank];
        FunctionReport* function = blamed(functions, {}, site.function);
        if (!outcomes[rank] && site.required && function->verdict == Verdict::right) {
            judge_unreached(*function, site, tests_stopped);
        }
        function->passed_cases += outcomes[rank].value_or(false) ? 1 : 0;
    }
}

}  // namespace marelle::marking
