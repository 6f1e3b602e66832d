#include "system/oracle.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include "marking/run/machines.hpp"

namespace marelle::marking {
namespace {

/// While it lasts, this thread and all that it starts stay on one core, the least used this way. A
/// child and its oracle only take turns, and waking an idle core at each costs more than the turn.
class OneCore {
public:
    OneCore() {
        const std::lock_guard lock(mutex);
        sched_getaffinity(0, sizeof usual_, &usual_);
        int chosen = std::max(sched_getcpu(), 0);
        for (int core = 0; core < CPU_SETSIZE; ++core) {
            if (CPU_ISSET(core, &usual_) && taken.count(core) < taken.count(chosen)) {
                chosen = core;
            }
        }
        place_ = taken.insert(chosen);
        cpu_set_t only{};
        CPU_SET(chosen, &only);
        sched_setaffinity(0, sizeof only, &only);
    }
    OneCore(const OneCore&) = delete;
    OneCore& operator=(const OneCore&) = delete;
    ~OneCore() {
        const std::lock_guard lock(mutex);
        taken.erase(place_);
        sched_setaffinity(0, sizeof usual_, &usual_);
    }

private:
    static inline std::mutex mutex;
    static inline std::multiset<int> taken;
    std::multiset<int>::iterator place_;
    cpu_set_t usual_{};
};

/// Answers on a thread of its own.
class Oracle {
public:
    /// `machines` must outlive this.
    explicit Oracle(std::string_view machines);
    Oracle(const Oracle&) = delete;
    Oracle& operator=(const Oracle&) = delete;
    ~Oracle();

    /// The descriptors on which the child asks and reads; -1 if the system refused one.
    std::array<int, 2> child_ends() const { return {questions_[1], answers_[0]}; }

    /// Stops answering, and gives all that was asked.
    const std::string& finish();

private:
    void serve();

    Machines machines_;
    std::array<int, 2> questions_{-1, -1};
    std::array<int, 2> answers_{-1, -1};
    std::atomic<bool> is_over_ = false;
    std::thread thread_;
};

Oracle::Oracle(std::string_view machines) : machines_(machines) {
    // Pipes and blocking reads: an exchange costs half of what it does on a socket. Both ends stay
    // open here, so that no write raises SIGPIPE.
    if (pipe2(questions_.data(), O_CLOEXEC) != 0 || pipe2(answers_.data(), O_CLOEXEC) != 0) {
        return;
    }
    fcntl(answers_[1], F_SETFL, O_NONBLOCK);
    try {
        thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {
        close(std::exchange(answers_[0], -1));
    }
}

Oracle::~Oracle() {
    finish();
    for (const int end : {questions_[0], questions_[1], answers_[0], answers_[1]}) {
        close(end);
    }
}

void Oracle::serve() {
    std::vector<char> bytes(1 << 16);
    while (!is_over_) {
        const ssize_t count = read(questions_[0], bytes.data(), bytes.size());
        for (const char byte : std::string_view(bytes.data(), std::max<ssize_t>(count, 0))) {
            if (byte == '?') {
                // A child that leaves its answers unread loses them.
                const std::string line = std::to_string(machines_.answer()) + '\n';
                std::ignore = write(answers_[1], line.data(), line.size());
            } else {
                machines_.take(byte);
            }
        }
    }
}

const std::string& Oracle::finish() {
    if (thread_.joinable()) {
        is_over_ = true;
        std::ignore = write(questions_[1], " ", 1);
        thread_.join();
    }
    return machines_.tries();
}

}  // namespace

Result<ChildRun> run_with_machines(Child child, std::string_view machines) {
    if (machines.empty()) {
        return run_child(child);
    }
    const OneCore core;
    Oracle oracle(machines);
    child.lent = oracle.child_ends();
    if (child.lent[1] < 0) {
        return fail(
            Message("marking.no_start").with("output", std::generic_category().message(errno)));
    }
    return run_child(child).map([&oracle](ChildRun run) {
        run.tries = oracle.finish();
        return run;
    });
}

}  // namespace marelle::marking
