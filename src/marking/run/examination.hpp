#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/run/jobs.hpp"
#include "marking/run/verdict.hpp"

namespace marelle::marking {

/// The report on a hand-in of which nothing has been run.
Report blank_report(const Suite& suite, const HandIn& hand_in);

/// Tries a suite's cases and tests on one hand-in.
///
/// One run is enough, unless the pupil's code brings it down: the next then goes on after the group
/// or the statement that did so. One more asks the exercise's judges, if it has some.
class Examination {
public:
    Examination(std::shared_ptr<const Suite> suite, HandIn hand_in);

    bool is_finished() const { return phase_ == Phase::finished; }
    std::string job() const;
    Result<void> take(const Run& run);

    /// The verdicts, once it is finished.
    const Report& report() const { return report_; }
    /// How many assertions the pupil wrote, and the statements that bring Python down.
    int assertions() const { return survey_.assertions; }
    const Resume& resume() const { return resume_; }

private:
    enum class Phase { calls, rulings, finished };

    void take_calls(Transcript transcript, const Stop& death);
    void take_survey(const Survey& survey);
    void take_death_in_loading(const Transcript& transcript, Stop death);
    void take_rulings(const std::vector<Reply>& rulings);
    void set_aside(const Stop& stop);
    void judge(const Circumstances& circumstances);
    void finish();

    /// The results that differ from the model's, in groups that have a judge of the exercise's.
    std::vector<std::pair<std::size_t, std::size_t>> disputed() const;

    std::shared_ptr<const Suite> suite_;
    HandIn hand_in_;
    Phase phase_ = Phase::calls;
    Resume resume_;
    Report report_;
    Survey survey_;
    std::vector<Stop> set_aside_;
    StopsByFunction absences_;
    StopsByFunction doubts_;
    std::vector<Replies> replies_;
    std::vector<Sighting> sightings_;
};

}  // namespace marelle::marking
