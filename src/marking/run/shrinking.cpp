#include "marking/run/shrinking.hpp"

namespace marelle::marking {

Shrinking::Shrinking(std::shared_ptr<const Suite> suite, HandIn hand_in, FunctionReport function)
    : suite_(std::move(suite)), hand_in_(std::move(hand_in)), function_(std::move(function)) {
    // What is too slow is so because the call is large.
    if (function_.example && function_.example->group && function_.verdict != Verdict::too_slow) {
        group_ = &suite_->groups[*function_.example->group];
        propose();
    }
}

void Shrinking::propose() {
    const Board* board = group_->shrinker;
    if (board != nullptr && board->shrink != nullptr && rounds_left_-- > 0) {
        candidates_ = board->shrink(function_.example->call.arguments);
    }
}

std::string Shrinking::job() const {
    if (examination_) {
        return examination_->job();
    }
    std::vector<Question> questions;
    questions.reserve(candidates_.size());
    for (const Values& arguments : candidates_) {
        questions.push_back({group_->probe.empty() ? group_->function : group_->probe, &arguments});
    }
    return referee_job(*suite_, questions);
}

Result<void> Shrinking::take(const Run& run) {
    if (!examination_) {
        return read_referee(run).map([this](const auto& answers) { take_answers(answers); });
    }
    return examination_->take(run).map([this] {
        if (examination_->is_finished()) {
            take_verdict();
        }
    });
}

void Shrinking::take_answers(const std::vector<Reply>& answers) {
    Suite round{.exercise = suite_->exercise,
                .groups = {*group_},
                .env = suite_->env,
                .compiled = suite_->compiled};
    Group& group = round.groups.front();
    group.cases.clear();
    for (std::size_t rank = 0; rank < std::min(answers.size(), candidates_.size()); ++rank) {
        const Case call{candidates_[rank], answers[rank].got, answers[rank].after};
        if (!answers[rank].stop && (group.judge == nullptr || group.judge->fits(call))) {
            group.cases.push_back(call);
        }
    }
    if (group.cases.empty()) {
        candidates_.clear();
        return;
    }
    group.light_cases = group.cases.size();
    group.seal();
    examination_.emplace(std::make_shared<const Suite>(std::move(round)), hand_in_);
}

void Shrinking::take_verdict() {
    candidates_.clear();
    for (FunctionReport found : examination_->report().functions) {
        if (found.name == function_.name && found.verdict == function_.verdict && found.example) {
            found.cases = function_.cases;
            found.passed_cases = function_.passed_cases;
            function_ = std::move(found);
            propose();
        }
    }
    examination_.reset();
}

}  // namespace marelle::marking
