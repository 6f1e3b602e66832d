#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Secrets that a pupil's code may question, one try at a time, but never read.
///
/// A job is one line, for Python. Each line after it is a machine, which the front end keeps. What
/// Python asks is letters, which the current machine takes, and `|`, which puts it away for good
/// and brings the next. The answer is what the last letter gave. All that was asked goes back to
/// the engine, as the run's `tries`. web/workshop/python/machines.ts does the same in a browser.
namespace marelle::marking {

struct Machine {
    std::string letters;
    int state = 0;
    /// For each state, then each letter: twice the next state, plus 1 if the try is refused.
    std::vector<int> answers;
};

/// The line that follows a job, after a line ending: its letters, its state, then its answers.
std::string machine_line(const Machine& machine);

/// What each machine that was put away had been asked.
std::vector<std::string_view> tries_by_machine(std::string_view tries);

/// The machines of one job, while it runs.
class Machines {
public:
    /// `lines` must outlive this.
    explicit Machines(std::string_view lines);

    /// Takes one character. One that is neither a letter of the machine nor `|` is ignored, as is
    /// any past four million.
    void take(char character);

    int answer() const { return answer_; }
    const std::string& tries() const { return tries_; }

private:
    void bring_next();

    std::string_view waiting_;
    Machine current_;
    int answer_ = 0;
    std::string tries_;
};

}  // namespace marelle::marking
