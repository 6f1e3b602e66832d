#pragma once

#include "marking/run/marking.hpp"

namespace marelle::marking {

/// The markings of a hand-in and of its rivals, which a front end drives as it would one `Marking`.
/// It stops at the first version that passes.
class BestOf {
public:
    BestOf(std::shared_ptr<const Suite> suite, HandIn hand_in, Depth depth = Depth::full);

    std::optional<std::string> next_job() const { return marking_.next_job(); }
    Result<void> take(const Run& run);

    /// That of the best version, once there is no job left. Of equals, the likeliest.
    const Report& report() const { return best_; }

private:
    void advance();

    std::shared_ptr<const Suite> suite_;
    Depth depth_;
    std::vector<HandIn> versions_;
    std::size_t current_ = 0;
    Marking marking_;
    Report best_;
};

}  // namespace marelle::marking
