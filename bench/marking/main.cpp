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

template <class Work>
double best_seconds(const Work& work) {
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
        bench::require(run && run->output.empty() && !run->out_of_time, "Python starts");
    }
}

/// All that `marelle mark` does but print: the trial of the sandbox and the cases count too.
void mark_right_files(const std::string& game, Isolation isolation) {
    const Result<Sandbox> sandbox = Sandbox::open(isolation);
    bench::require(sandbox.has_value(), "the sandbox opens");
    const SharedSuite suite =
        prepare(built_in_exercise(game, protocol::game_services()).value(), *sandbox).value();
    const std::vector<HandIn> hand_ins(
        class_size,
        hand_in_of_file(suite->exercise, {"zoe.py", pupils_of(game).front().source}, {}));
    int passed = 0;
    const Result<void> marked = mark_class(suite, *sandbox, hand_ins, [&](const Report& report) {
        passed += report.status == Status::passed ? 1 : 0;
    });
    bench::require(marked && passed == class_size, "right files pass");
}

}  // namespace

int main() {
    const Result<std::string> python = find_python();
    bench::require(python.has_value(), "Python is installed");
    const bool is_sandboxed = Sandbox::open(Isolation::bubblewrap).has_value();
    std::vector<bench::Ratio> ratios;
    for (const std::string game : {"binero", "maze", "cheese"}) {
        const double peer = best_seconds([&] { start_pythons(*python); });
        const double ours = best_seconds([&] {
            mark_right_files(game, is_sandboxed ? Isolation::bubblewrap : Isolation::none);
        });
        ratios.push_back({"mark 30 files of " + game + " / start Python", ours, peer, 1.0 / 20,
                          is_sandboxed ? "under bubblewrap" : "no sandbox here"});
    }
    bench::print_ratios(ratios);
}
