#include "system/class_run.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>

#include "marking/classroom/best_of.hpp"

namespace marelle::marking {
namespace {

/// Up to `count` threads that each do `work`; fewer if the system refuses one.
std::vector<std::jthread> start_threads(std::size_t count, const std::function<void()>& work) {
    std::vector<std::jthread> threads;
    try {
        while (threads.size() < count) {
            threads.emplace_back(work);
        }
    } catch (const std::system_error&) {
        return threads;
    }
    return threads;
}

}  // namespace

Result<SharedSuite> prepare(const Exercise& exercise, const Sandbox& sandbox) {
    return sandbox.run(harness_program(), preparation_job(exercise))
        .and_then([&](const ChildRun& run) {
            return read_suite(exercise, {run.output, run.cutoff});
        })
        .map([](Suite suite) { return std::make_shared<const Suite>(std::move(suite)); });
}

Result<Report> mark_one(const SharedSuite& suite, const Sandbox& sandbox, const HandIn& hand_in,
                        Depth depth) {
    BestOf marking(suite, hand_in, depth);
    while (const std::optional<std::string> job = marking.next_job()) {
        const Result<void> taken =
            sandbox.run(harness_program(), *job).and_then([&](const ChildRun& run) {
                return marking.take({run.output, run.cutoff, run.tries});
            });
        if (!taken) {
            return fail(taken.error());
        }
    }
    return marking.report();
}

Result<void> mark_class(const SharedSuite& suite, const Sandbox& sandbox,
                        std::span<const HandIn> hand_ins, const std::function<void(Report)>& take,
                        Depth depth) {
    std::vector<std::promise<Result<Report>>> promises(hand_ins.size());
    std::vector<std::future<Result<Report>>> reports;
    reports.reserve(promises.size());
    for (auto& promise : promises) {
        reports.push_back(promise.get_future());
    }
    std::atomic<std::size_t> next = 0;
    const auto mark_next = [&] {
        const std::size_t rank = next++;
        if (rank < hand_ins.size()) {
            promises[rank].set_value(mark_one(suite, sandbox, hand_ins[rank], depth));
        }
        return rank < hand_ins.size();
    };
    // Each may take half a gigabyte.
    constexpr unsigned most_at_once = 8;
    const std::vector<std::jthread> workers =
        start_threads(std::clamp(std::thread::hardware_concurrency(), 1U, most_at_once), [&] {
            while (mark_next()) {
            }
        });
    for (auto& future : reports) {
        if (workers.empty()) {
            mark_next();
        }
        Result<Report> report = future.get();
        if (!report) {
            next = hand_ins.size();
            return fail(report.error());
        }
        take(std::move(*report));
    }
    return {};
}

Result<std::vector<Finding>> check_exercise(const SharedSuite& suite, const Sandbox& sandbox) {
    std::vector<Report> reports;
    const auto keep = [&reports](Report report) { reports.push_back(std::move(report)); };
    return mark_class(suite, sandbox, hand_ins_to_check(suite->exercise), keep, Depth::status)
        .map([&] { return findings_of(*suite, reports); });
}

}  // namespace marelle::marking
