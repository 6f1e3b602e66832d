#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/run/examination.hpp"

namespace marelle::marking {

/// The score of a pupil who has no tests.
OwnTests no_own_tests(const Exercise& exercise);

/// Tries a pupil's own tests on the model and on the known bugs. It is driven like an
/// `Examination`.
///
/// A test that the model fails is not yet false: it may expect another right answer, which the
/// exercise's judge then accepts, or be about something that the statement leaves open.
class OwnTestsReview {
public:
    /// `examination` is the finished one of the same hand-in.
    OwnTestsReview(std::shared_ptr<const Suite> suite, HandIn hand_in,
                   const Examination& examination);

    bool is_finished() const { return phase_ == Phase::finished; }
    std::string job() const;
    Result<void> take(const Run& run);

    const OwnTests& result() const { return result_; }

private:
    enum class Phase { tests, rulings, finished };

    /// An answer to the call of a claim. There is no `value` if the call did not return.
    struct Answer {
        std::optional<Value> value;
        bool is_right = false;
    };

    /// What a test expects of one call. The first answer is the test's, then come the bugs'.
    struct Claim {
        const Group* group = nullptr;
        /// Its `expected` is the model's answer.
        Case call;
        std::vector<Answer> answers;
    };

    /// A test that the model does not pass.
    struct Failure {
        /// In the order of the harness's words.
        enum class Reason { is_false, beyond, slow, limit };

        std::string file;
        int line = 0;
        Reason reason = Reason::is_false;
        std::vector<Claim> claims;
    };

    void take_line(const Json& line);
    Failure read_failure(const Json& line) const;
    void take_rulings(const std::vector<Reply>& rulings);
    void add_to_result(const Failure& failure);
    /// Adds `test` to the few that are named, if it is in one of the pupil's files.
    void name_test(std::vector<OwnTests::Test>& named, OwnTests::Test test) const;
    std::vector<Question> questions() const;

    std::shared_ptr<const Suite> suite_;
    HandIn hand_in_;
    Resume resume_;
    /// The functions that the pupil got right.
    std::set<std::string> right_;
    Phase phase_ = Phase::tests;
    OwnTests result_;
    bool has_ended_ = false;
    bool is_hindered_ = false;
    std::vector<bool> is_caught_;
    std::vector<Failure> failures_;
};

}  // namespace marelle::marking
