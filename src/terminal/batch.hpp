#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "terminal/command.hpp"

namespace marelle {

/// What one job of a batch has to say.
struct Reply {
    std::string output;
    Exit status = Exit::done;
    std::vector<Error> warnings;
    std::optional<Error> error;
};

/// The reply of a job that met bad input.
Reply refusal(Error error);

/// Runs jobs on several threads and prints their replies in order. It holds a bounded number of
/// jobs at a time, so that a batch of any length needs the same memory. If the system refuses
/// a thread it makes do with those it has, or with none.
class Batch {
public:
    /// `total`, if it is known, is only for showing progress.
    Batch(Terminal& terminal, int threads, std::int64_t total = 0);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() { finish(); }

    /// Queues a job on a puzzle of `cells` cells, first waiting for room.
    void add(std::size_t cells, std::function<Reply()> job);

    /// The same for a job that is usually quicker than handing it to a thread. Such jobs are run at
    /// once, until they prove slow.
    void add_quick(std::size_t cells, std::function<Reply()> job);

    /// From now on, no reply waits for the next: whoever sends the puzzles may be waiting for it.
    void converse() { converses_ = true; }

    /// Shows the batch's progress, or that of its only job.
    bool show_progress(double job_done);

    /// Waits for every job, and gives the worst status.
    Exit finish();

private:
    struct Slot {
        std::size_t weight = 0;
        std::function<Reply()> job;
        std::optional<Reply> reply;
    };

    /// Runs the queued jobs and, if it `waits`, all those to come.
    void work(bool waits);
    void print(const Reply& reply);

    Terminal& terminal_;
    std::size_t most_threads_;
    std::int64_t total_;
    std::vector<std::thread> threads_;

    std::mutex mutex_;
    std::condition_variable job_added_;
    std::condition_variable room_made_;
    /// The jobs not yet printed; the first `started_` are running or done.
    std::deque<Slot> slots_;
    std::size_t started_ = 0;
    std::size_t weight_ = 0;
    std::atomic<std::int64_t> printed_ = 0;
    std::chrono::steady_clock::time_point flushed_;
    /// How much longer than expected the quick jobs may still take.
    std::chrono::steady_clock::duration patience_ = std::chrono::milliseconds(20);
    std::atomic<bool> converses_ = false;
    bool closing_ = false;
    Exit status_ = Exit::done;
};

inline constexpr Option jobs_option{"jobs", "N", "option.jobs"};

/// The value of `--jobs`, which is every core by default.
int jobs_of(Arguments& arguments);

}  // namespace marelle
