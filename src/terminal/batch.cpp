#include "terminal/batch.hpp"

#include <algorithm>
#include <system_error>

namespace marelle {
namespace {

/// The queue holds about this many cells, where even the smallest puzzle counts for `least_weight`.
constexpr std::size_t most_weight = 1 << 18;
constexpr std::size_t least_weight = 1 << 10;

}  // namespace

Reply refusal(Error error) {
    return {"", Exit::bad_input, {}, std::move(error)};
}

Batch::Batch(Terminal& terminal, int threads, std::int64_t total)
    : terminal_(terminal), most_threads_(static_cast<std::size_t>(threads)), total_(total) {}

void Batch::add(std::size_t cells, std::function<Reply()> job) {
    std::unique_lock lock(mutex_);
    if (weight_ >= most_weight) {
        // Waiting until half is free saves waking up after each small job.
        room_made_.wait(
            lock, [this] { return weight_ < most_weight / 2 || slots_.size() < most_threads_; });
    }
    slots_.push_back({std::max(cells, least_weight), std::move(job)});
    weight_ += slots_.back().weight;
    if (threads_.size() < std::min(most_threads_, slots_.size())) {
        try {
            threads_.emplace_back([this] { work(true); });
        } catch (const std::system_error&) {
            most_threads_ = threads_.size();
        }
    }
    if (threads_.empty()) {
        lock.unlock();
        work(false);
    }
    job_added_.notify_one();
}

void Batch::add_quick(std::size_t cells, std::function<Reply()> job) {
    constexpr std::chrono::microseconds expected(100);
    if (!threads_.empty() || cells > least_weight || patience_.count() < 0) {
        add(cells, std::move(job));
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    print(job());
    show_progress(-1);
    patience_ += expected - (std::chrono::steady_clock::now() - start);
}

void Batch::work(bool waits) {
    std::unique_lock lock(mutex_);
    while (true) {
        job_added_.wait(lock, [&] { return !waits || closing_ || started_ < slots_.size(); });
        if (started_ == slots_.size()) {
            return;
        }
        // A deque keeps its elements in place as it grows and shrinks at its ends.
        Slot& slot = slots_[started_++];
        lock.unlock();
        Reply reply = slot.job();
        show_progress(-1);
        lock.lock();
        slot.reply = std::move(reply);
        for (; !slots_.empty() && slots_.front().reply; --started_) {
            print(*slots_.front().reply);
            weight_ -= slots_.front().weight;
            slots_.pop_front();
        }
        if (weight_ < most_weight / 2 || slots_.size() < most_threads_) {
            room_made_.notify_one();
        }
    }
}

void Batch::print(const Reply& reply) {
    for (const Error& warning : reply.warnings) {
        terminal_.warn(warning);
    }
    if (reply.error) {
        terminal_.complain(*reply.error);
    }
    terminal_.write(reply.output);
    status_ = std::max(status_, reply.status);
    ++printed_;
    // Slow answers reach a pipe as they come, and quick ones in large writes.
    const auto now = std::chrono::steady_clock::now();
    if (converses_ || now - flushed_ > std::chrono::milliseconds(100)) {
        terminal_.flush();
        flushed_ = now;
    }
}

bool Batch::show_progress(double job_done) {
    if (total_ > 1) {
        return terminal_.show_progress(static_cast<double>(printed_) / static_cast<double>(total_));
    }
    return terminal_.show_progress(printed_ == 0 ? job_done : -1);
}

Exit Batch::finish() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    job_added_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
    threads_.clear();
    return status_;
}

int jobs_of(Arguments& arguments) {
    constexpr int most_jobs = 256;
    const int cores =
        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_jobs);
    return arguments.integer("jobs", 1, most_jobs).value_or(cores);
}

}  // namespace marelle
