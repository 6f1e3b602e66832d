#include "marking/run/own_tests.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace marelle::marking {
namespace {

enum class OwnTestsEvent { caught, failure, end, failing };
constexpr std::array<std::string_view, 4> own_tests_events{"caught", "failure", "end", "failing"};
constexpr std::array<std::string_view, 4> failure_reasons{"false", "beyond", "slow", "limit"};

/// The model was within reach of the run, so little of what it says is passed on.
constexpr std::size_t most_tests_named = 5;
constexpr std::size_t most_failures = 100;

/// The group whose judge rules on plain calls of `function`, or null.
const Group* group_of(const Suite& suite, std::string_view function) {
    const auto found = std::find_if(
        suite.groups.begin(), suite.groups.end(),
        [&](const Group& group) { return group.function == function && group.probe.empty(); });
    return found == suite.groups.end() ? nullptr : &*found;
}

}  // namespace

OwnTests no_own_tests(const Exercise& exercise) {
    OwnTests tests{.bugs = static_cast<int>(exercise.bugs.size())};
    for (const Bug& bug : exercise.bugs) {
        tests.missed.push_back(bug.nudge.message());
    }
    return tests;
}

OwnTestsReview::OwnTestsReview(std::shared_ptr<const Suite> suite, HandIn hand_in,
                               const Examination& examination)
    : suite_(std::move(suite)),
      hand_in_(std::move(hand_in)),
      resume_(examination.resume()),
      phase_(examination.assertions() > 0 ? Phase::tests : Phase::finished),
      result_(no_own_tests(suite_->exercise)),
      is_caught_(suite_->exercise.bugs.size()) {
    for (const FunctionReport& function : examination.report().functions) {
        // Where the tests are the exercise, nothing has tried a function of the pupil's.
        if (function.verdict == Verdict::right && suite_->exercise.kind != ExerciseKind::test) {
            right_.insert(function.name);
        }
    }
}

std::vector<Question> OwnTestsReview::questions() const {
    std::vector<Question> questions;
    for (const Failure& failure : failures_) {
        for (const Claim& claim : failure.claims) {
            for (const Answer& answer : claim.answers) {
                if (answer.value && !claim.group->own_judge.empty()) {
                    questions.push_back(
                        {claim.group->own_judge, &claim.call.arguments, &*answer.value});
                }
            }
        }
    }
    return questions;
}

std::string OwnTestsReview::job() const {
    const bool are_right = right_.size() == suite_->exercise.functions.size();
    return phase_ == Phase::tests ? own_tests_job(*suite_, hand_in_, resume_, are_right)
                                  : referee_job(*suite_, questions());
}

Result<void> OwnTestsReview::take(const Run& run) {
    if (phase_ == Phase::rulings) {
        return read_referee(run).map([this](const auto& rulings) { take_rulings(rulings); });
    }
    return for_each_line(run, [this](const Json& line) { take_line(line); }).map([this] {
        phase_ = Phase::rulings;
        if (!has_ended_) {
            result_.has_run = false;
            phase_ = Phase::finished;
        } else if (questions().empty()) {
            take_rulings({});
        }
    });
}

void OwnTestsReview::take_line(const Json& line) {
    const auto event = kind_member<OwnTestsEvent>(line, "event", own_tests_events);
    if (event == OwnTestsEvent::failing) {
        name_test(result_.failing, {text_member(line, "file"), count_member(line, "line")});
        return;
    }
    has_ended_ = event == OwnTestsEvent::end;
    if (has_ended_) {
        result_.count = std::min(count_member(line, "count"), 100'000);
        is_hindered_ = flag_member(line, "hindered");
    } else if (event == OwnTestsEvent::caught && count_member(line, "rank") < result_.bugs) {
        is_caught_[count_member(line, "rank")] = true;
    } else if (event == OwnTestsEvent::failure && failures_.size() < most_failures) {
        failures_.push_back(read_failure(line));
    }
}

OwnTestsReview::Failure OwnTestsReview::read_failure(const Json& line) const {
    using Reason = Failure::Reason;
    Failure failure{
        text_member(line, "file"), count_member(line, "line"),
        kind_member<Reason>(line, "reason", failure_reasons).value_or(Reason::is_false)};
    // Two right functions can only differ on what the statement leaves open.
    const Values called = value_member(line, "called").items;
    const auto is_right = [this](const Value& name) { return right_.contains(name.text); };
    bool is_open = flag_member(line, "holds_on_own") && !right_.empty() &&
                   std::all_of(called.begin(), called.end(), is_right);
    for (const Json& json : member(line, "claims")) {
        Claim claim{group_of(*suite_, text_member(json, "name")),
                    {value_member(json, "arguments").items, value_member(json, "model")},
                    {{value_member(json, "expected")}}};
        for (const Value& answer : value_member(json, "bugs").items) {
            claim.answers.push_back(
                {answer.items.empty() ? std::nullopt : std::optional(answer.items.front())});
        }
        claim.answers.resize(1 + is_caught_.size());
        const Judge* judge = claim.group == nullptr ? nullptr : claim.group->judge;
        const bool is_no_case = judge != nullptr && !judge->fits(claim.call);
        is_open |= is_no_case;
        if (claim.group == nullptr || is_no_case) {
            failure.claims.clear();
            break;
        }
        failure.claims.push_back(std::move(claim));
    }
    failure.reason =
        failure.reason == Reason::is_false && is_open ? Reason::beyond : failure.reason;
    return failure;
}

void OwnTestsReview::take_rulings(const std::vector<Reply>& rulings) {
    auto ruling = rulings.begin();
    for (Failure& failure : failures_) {
        for (Claim& claim : failure.claims) {
            for (Answer& answer : claim.answers) {
                if (!answer.value) {
                    continue;
                }
                if (!claim.group->own_judge.empty()) {
                    answer.is_right = ruling != rulings.end() && !(ruling++)->refusal;
                } else if (claim.group->judge != nullptr) {
                    answer.is_right = !claim.group->judge->rule(claim.call, *answer.value, "");
                } else {
                    answer.is_right = !judge_plainly(claim.call, *answer.value);
                }
            }
        }
        add_to_result(failure);
    }
    result_.missed.clear();
    for (std::size_t rank = 0; rank < is_caught_.size(); ++rank) {
        if (!is_caught_[rank]) {
            result_.missed.push_back(suite_->exercise.bugs[rank].nudge.message());
        }
    }
    // The tests that could not be run might have caught the rest.
    result_.has_run = !is_hindered_ || result_.missed.empty() || !result_.sound;
    phase_ = Phase::finished;
}

void OwnTestsReview::add_to_result(const Failure& failure) {
    const auto is_true = [](const Claim& claim) { return claim.answers.front().is_right; };
    const std::vector<Claim>& claims = failure.claims;
    if (!claims.empty() && std::all_of(claims.begin(), claims.end(), is_true)) {
        for (std::size_t rank = 0; rank < is_caught_.size(); ++rank) {
            const auto catches = [rank](const Claim& claim) {
                return !claim.answers[rank + 1].is_right;
            };
            is_caught_[rank] =
                is_caught_[rank] || std::any_of(claims.begin(), claims.end(), catches);
        }
        return;
    }
    using Reason = Failure::Reason;
    const bool is_false = failure.reason == Reason::is_false;
    result_.sound &= !is_false;
    result_.count -= is_false || result_.count == 0 ? 0 : 1;
    is_hindered_ |= failure.reason == Reason::limit;
    const Message reason = is_false                           ? Message()
                           : failure.reason == Reason::beyond ? Message("marking.own.beyond")
                           : failure.reason == Reason::slow   ? Message("marking.own.slow")
                                                              : Message("marking.own.limit");
    name_test(is_false ? result_.unsound : result_.set_aside,
              {.file = failure.file, .line = failure.line, .reason = reason});
}

void OwnTestsReview::name_test(std::vector<OwnTests::Test>& named, OwnTests::Test test) const {
    const auto is_its_file = [&](const TextFile& file) { return file.path == test.file; };
    if (named.size() < most_tests_named &&
        std::any_of(hand_in_.sources.begin(), hand_in_.sources.end(), is_its_file)) {
        test.place = where(test.file, test.line, hand_in_.sources.front().path);
        named.push_back(std::move(test));
    }
}

}  // namespace marelle::marking
