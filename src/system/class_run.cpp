#include "system/class_run.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "marking/marking.hpp"

namespace marelle::marking {

Result<Report> mark_one(const Suite& suite, const Sandbox& sandbox, const HandIn& hand_in) {
    Marking marking(suite, hand_in);
    while (const std::optional<std::string> job = marking.next_job()) {
        const Result<void> taken =
            sandbox.run(harness_program(), *job).and_then([&](const ChildRun& run) {
                return marking.take(run.output,
                                    run.out_of_time ? Ending::out_of_time : Ending::exited);
            });
        if (!taken) {
            return fail(taken.error());
        }
    }
    return marking.report();
}

Result<void> mark_class(const Suite& suite, const Sandbox& sandbox,
                        std::span<const HandIn> hand_ins, const std::function<void(Report)>& take) {
    std::vector<std::promise<Result<Report>>> promises(hand_ins.size());
    std::vector<std::future<Result<Report>>> reports;
    reports.reserve(promises.size());
    for (auto& promise : promises) {
        reports.push_back(promise.get_future());
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t rank = next++; rank < hand_ins.size(); rank = next++) {
            promises[rank].set_value(mark_one(suite, sandbox, hand_ins[rank]));
        }
    };
    // Each may take half a gigabyte.
    constexpr unsigned most_at_once = 8;
    std::vector<std::jthread> workers(
        std::clamp(std::thread::hardware_concurrency(), 1U, most_at_once));
    std::generate(workers.begin(), workers.end(), [&] { return std::jthread(work); });
    for (auto& future : reports) {
        Result<Report> report = future.get();
        if (!report) {
            next = hand_ins.size();
            return fail(report.error());
        }
        take(std::move(*report));
    }
    return {};
}

}  // namespace marelle::marking
