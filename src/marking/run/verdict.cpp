#include "marking/run/verdict.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

Example example_of(const Group& group, std::size_t rank, const Reply& reply) {
    const Case& call = group.cases[rank];
    Example example{.call = call,
                    .after = reply.after,
                    .output = reply.output,
                    .dialogue = reply.dialogue,
                    .has_own_judge = reply.refusal.has_value(),
                    .refused_line = reply.refused_line};
    if (group.hides_expected) {
        example.call.expected = {};
        example.has_expected = false;
    }
    if (!reply.stop) {
        example.got = reply.got;
    }
    example.shown = group.shown.empty() && !group.probe.empty()
                        ? to_python_call(group.probe, call.arguments)
                        : group.shown;
    for (std::size_t index = 0; index < call.arguments.size() && !group.shown.empty(); ++index) {
        example.shown = replace_all(example.shown, '{' + std::to_string(index) + '}',
                                    to_python(call.arguments[index]));
    }
    return example;
}

std::optional<Fault> judge_result(const Group& group, const Case& call, const Reply& reply,
                                  std::string_view parameter) {
    if (group.judge != nullptr) {
        return group.judge->rule(call, reply.got, parameter);
    }
    if (group.own_judge.empty()) {
        return judge_plainly(call, reply.got);
    }
    return reply.refusal ? std::optional(Fault{*reply.refusal}) : std::nullopt;
}

bool leaves_arguments_right(const Group& group, const Case& call, const Reply& reply) {
    if (group.may_change || (call.after.empty() && reply.after.empty())) {
        return true;
    }
    return !call.after.empty() && alike(Value::list(call.after), Value::list(reply.after));
}

Message explain_change(const Case& call) {
    return call.after.empty()
               ? Message("marking.changes")
               : Message("marking.should_change")
                     .with("value", to_python(first_changed(call.arguments, call.after)));
}

Value with_digits_quoted(Value value) {
    for (Value& item : value.items) {
        item = with_digits_quoted(std::move(item));
    }
    return value.kind == Value::Kind::integer ? Value::string(std::to_string(value.number)) : value;
}

class CaseJudge {
public:
    CaseJudge(FunctionReport& function, const Circumstances& circumstances)
        : function_(function), circumstances_(circumstances) {}

    void judge(const Group& group, const Replies& replies, std::size_t group_rank) {
        const bool was_right = function_.verdict == Verdict::right;
        const std::size_t tried = std::min(replies.calls.size(), group.cases.size());
        none_is_an_answer_ |=
            std::any_of(group.cases.begin(), group.cases.end(),
                        [](const Case& call) { return call.expected.kind == Value::Kind::none; });
        for (std::size_t rank = 0; rank < tried; ++rank) {
            judge_call(group, rank, replies.calls[rank]);
        }
        if (function_.verdict == Verdict::right && tried < group.cases.size()) {
            judge_call(group, tried, {.stop = Stop{StopKind::crash}});
        }
        if (was_right && function_.verdict != Verdict::right && function_.example) {
            function_.example->group = group_rank;
            add_clues(replies.clues);
        }
    }

    /// A wrong result says more than a changed argument, so that waits until the end.
    void finish() {
        if (first_change_ && function_.verdict == Verdict::right) {
            function_.verdict = Verdict::wrong;
            function_.fault = {explain_change(first_change_->call)};
            function_.example = std::move(first_change_);
        } else if (first_change_ && first_change_->call.after.empty()) {
            function_.notes.emplace_back(SentenceKey("marking.also_changes"));
        }
    }

private:
    void judge_call(const Group& group, std::size_t rank, const Reply& reply) {
        const bool is_first = function_.verdict == Verdict::right;
        if (reply.stop) {
            if (is_first) {
                judge_stopped_call(group, rank, reply);
            }
            return;
        }
        const Case& call = group.cases[rank];
        std::optional<Fault> fault = judge_result(group, call, reply, function_.counts.parameter);
        const bool keeps_arguments = leaves_arguments_right(group, call, reply);
        if (reply.is_made_up && (fault || !keeps_arguments)) {
            judge_stop(function_, std::nullopt, {StopKind::stand_in}, circumstances_);
            return;
        }
        if (!keeps_arguments && !first_change_) {
            first_change_ = example_of(group, rank, reply);
        }
        function_.passed_cases += !fault && keeps_arguments ? 1 : 0;
        has_returned_ |= is_first;
        if (fault && is_first) {
            function_.verdict = Verdict::wrong;
            function_.example = example_of(group, rank, reply);
            function_.fault = std::move(*fault);
            explain_result(call, reply);
        }
    }

    void judge_stopped_call(const Group& group, std::size_t rank, const Reply& reply) {
        const Stop stop = weighed(*reply.stop, rank < group.light_cases);
        judge_stop(function_, example_of(group, rank, reply), stop, circumstances_);
        const bool is_too_much = stop.kind == StopKind::slow || stop.kind == StopKind::recursion ||
                                 stop.kind == StopKind::memory;
        if (is_too_much && function_.example && !group.if_slow.empty()) {
            function_.notes.insert(function_.notes.begin(), group.if_slow.message());
        }
    }

    /// Where None is an answer, only a function that could give no other is suspected.
    void explain_result(const Case& call, const Reply& reply) {
        if (reply.got.kind == Value::Kind::none &&
            !(none_is_an_answer_ && function_.counts.returns_a_value)) {
            explain_none(function_, reply);
        } else if (alike(call.expected, with_digits_quoted(reply.got))) {
            function_.notes.emplace_back(SentenceKey("marking.clue.bare_result"));
        }
    }

    void add_clues(const std::vector<Clue>& clues) {
        for (const Clue& clue : clues) {
            if (clue.kind == Clue::Kind::bare || clue.kind == Clue::Kind::quoted) {
                Message note = clue.kind == Clue::Kind::bare ? Message("marking.clue.bare")
                                                             : Message("marking.clue.quoted");
                function_.line = function_.line > 0 ? function_.line : clue.line;
                function_.notes.push_back(std::move(note).with("line", clue.line));
            } else if (has_returned_) {
                Message note = clue.kind == Clue::Kind::cache ? Message("marking.keeps_cache")
                                                              : Message("marking.keeps");
                function_.notes.push_back(std::move(note).with("name", clue.name));
                function_.example->group.reset();
            }
        }
    }

    FunctionReport& function_;
    Circumstances circumstances_;
    std::optional<Example> first_change_;
    bool none_is_an_answer_ = false;
    bool has_returned_ = false;
};

}  // namespace

void explain_none(FunctionReport& function, const Reply& reply) {
    function.line = reply.none_line;
    if (function.line > 0) {
        function.fault.rule = Message("marking.returns_none").with("line", function.line);
    } else {
        function.fault.rule =
            reply.output.empty() ? Message("marking.returns_nothing") : Message("marking.prints");
    }
}

Stop weighed(Stop stop, bool is_light) {
    stop.kind = stop.kind == StopKind::depth && is_light ? StopKind::recursion : stop.kind;
    return stop;
}

void judge_cases(FunctionReport& function, std::span<const Group> groups,
                 std::span<const Replies> replies, const Circumstances& circumstances) {
    CaseJudge judge(function, circumstances);
    for (std::size_t rank = 0; rank < groups.size(); ++rank) {
        if (groups[rank].function == function.name) {
            judge.judge(groups[rank], replies[rank], rank);
        }
    }
    judge.finish();
}

}  // namespace marelle::marking
