#include "marking/classroom/best_of.hpp"

#include <tuple>
#include <utility>

namespace marelle::marking {
namespace {

std::vector<HandIn> versions_of(HandIn hand_in) {
    std::vector<HandIn> versions = std::exchange(hand_in.rivals, {});
    versions.insert(versions.begin(), std::move(hand_in));
    return versions;
}

auto merit_of(const Report& report) {
    int cases = 0;
    for (const FunctionReport& function : report.functions) {
        cases += function.passed_cases;
    }
    return std::tuple(report.status == Status::passed, count_right(report), cases);
}

}  // namespace

BestOf::BestOf(std::shared_ptr<const Suite> suite, HandIn hand_in, Depth depth)
    : suite_(std::move(suite)),
      depth_(depth),
      versions_(versions_of(std::move(hand_in))),
      marking_(suite_, versions_.front(), depth_) {
    advance();
}

Result<void> BestOf::take(const Run& run) {
    return marking_.take(run).map([this] { advance(); });
}

void BestOf::advance() {
    while (current_ < versions_.size() && marking_.is_finished()) {
        Report report = marking_.report();
        const std::vector<TextFile>& sources = versions_[current_].sources;
        report.path = sources.empty() ? "" : sources.front().path;
        if (current_ == 0 || merit_of(report) > merit_of(best_)) {
            best_ = std::move(report);
        }
        current_ = best_.status == Status::passed ? versions_.size() : current_ + 1;
        if (current_ < versions_.size()) {
            marking_ = Marking(suite_, versions_[current_], depth_);
        }
    }
}

}  // namespace marelle::marking
