// Marks thirty right files, against starting the same Python thirty times with nothing to do.
// The work is in other processes, so this measures the clock, and the best of three rounds.

#include <chrono>

#include "../ratio.hpp"
#include "marking/exercises/load.hpp"
#include "marking/pupils.hpp"
#include "protocol/workshop/workshop.hpp"
#include "system/class_run.hpp"

namespace {

using namespace marelle;
using namespace marelle::marking;

constexpr int class_size = 30;

template <class Timed>
double best_seconds(const Timed& work) {
    double best = 1e9;
    for (int round = 0; round < 3; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(
            best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void start_pythons(const std::string& python) {
    for (int count = 0; count < class_size; ++count) {
        const Result<ChildRun> run = run_child({.command = {python, "-c", "pass"},
                                                .memory_bytes = std::size_t{512} << 20,
                                                .output_bytes = 1000,
                                                .silence = std::chrono::seconds(30),
                                                .lifetime = std::chrono::seconds(30)});
        bench::require(run && run->output.empty() && run->cutoff == marking::Cutoff::none,
                       "Python starts");
    }
}

/// All that `marelle mark` does but print: the trial of the sandbox and the cases count too.
void mark_right_files(const std::string& name, const std::string& source, bool has_tests) {
    const Result<Sandbox> sandbox = Sandbox::open(Isolation::bubblewrap);
    bench::require(sandbox.has_value(), "the sandbox opens");
    const SharedSuite suite =
        prepare(built_in_exercise(name, protocol::game_services()).value(), *sandbox).value();
    const std::vector<HandIn> hand_ins(class_size,
                                       hand_in_of_sources(suite->exercise, {{"zoe.py", source}}));
    int passed = 0;
    const Result<void> marked = mark_class(suite, *sandbox, hand_ins, [&](const Report& report) {
        const bool catches_bugs = report.own_tests->sound && report.own_tests->caught() > 0;
        passed += report.status == Status::passed && catches_bugs == has_tests ? 1 : 0;
    });
    bench::require(marked && passed == class_size, "right files pass, and their tests are run");
}

struct Class {
    std::string exercise;
    /// The pupil of tests/marking/pupils whose file all thirty hand in.
    std::string pupil;
    /// How many times as long as the peer it may take.
    double most = 0;
};

}  // namespace

int main() {
    const Result<std::string> python = find_python();
    bench::require(python.has_value(), "Python is installed");
    const std::vector<Class> classes{{"binero", "untested", 5},
                                     {"binero", "well-tested", 9},
                                     {"maze", "right", 20},
                                     {"cheese", "right", 20}};
    std::vector<bench::Ratio> ratios;
    for (const Class& each : classes) {
        const std::string source = pupil_named(each.exercise, each.pupil).source;
        const double peer = best_seconds([&] { start_pythons(*python); });
        const double ours = best_seconds(
            [&] { mark_right_files(each.exercise, source, each.pupil == "well-tested"); });
        ratios.push_back({"mark 30 " + each.pupil + " files of " + each.exercise, ours, peer,
                          1 / each.most, "the peer starts Python 30 times"});
    }
    bench::print_ratios(ratios);
    return bench::exit_status;
}
