#include "system/partner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <utility>

#include "system/files.hpp"

namespace marelle {
namespace {

using Clock = std::chrono::steady_clock;
using Pipe = std::array<int, 2>;

constexpr std::size_t longest_line = 1 << 16;
/// A program that leaves this much unread is not listening.
constexpr std::size_t most_unsent = 1 << 24;

// What follows runs after `fork` in a program with threads, so it must not allocate.

/// Kills this process's children, then the orphans that it inherits from them, to the last.
void end_descendants() {
    do {
        std::array<char, 4096> list{};
        const int file = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
        const ssize_t length = read(file, list.data(), list.size());
        close(file);
        if (length <= 0) {
            return;
        }
        const char* const end = list.data() + length;
        for (const char* at = list.data(); at < end; ++at) {
            pid_t child = 0;
            at = std::from_chars(at, end, child).ptr;
            // A space follows each number, unless the buffer cut it short.
            if (at < end && child > 0) {
                kill(child, SIGKILL);
            }
        }
    } while (wait(nullptr) > 0);
}

/// Writes `errno` to the descriptor `report`, and ends.
[[noreturn]] void give_up(int report) {
    const int cause = errno;
    _exit(write(report, &cause, sizeof cause) > 0 ? 127 : 126);
}

/// The keeper stands between us and the program. Even a process that has left the program's
/// session comes back to it as an orphan, and it outlives us for long enough to end them all.
[[noreturn]] void keep(char* const* words, const std::array<int, 3>& streams, int report) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    setpgid(0, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const pid_t program = fork();
    if (program == 0) {
        setpgid(0, 0);
        for (int stream = 0; stream < 3; ++stream) {
            dup2(streams[stream], stream);
        }
        sigprocmask(SIG_SETMASK, &usual, nullptr);
        execvp(words[0], words);
    }
    if (program <= 0) {
        give_up(report);
    }
    closefrom(0);
    int status = 0;
    bool is_told_to_end = false;
    while (waitpid(program, &status, WNOHANG) == 0 && !is_told_to_end) {
        is_told_to_end = sigwaitinfo(&all, nullptr) == SIGTERM;
    }
    kill(-program, SIGKILL);
    end_descendants();
    _exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
}

}  // namespace

Result<std::unique_ptr<Partner>> Partner::start(std::vector<std::string> words, int errors) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);

    std::unique_ptr<Partner> partner(new Partner);
    Pipe input{-1, -1};
    Pipe output{-1, -1};
    Pipe report{-1, -1};
    const auto make = [](Pipe& ends) { return pipe2(ends.data(), O_CLOEXEC) == 0; };
    partner->keeper_ = make(input) && make(output) && make(report) ? fork() : -1;
    if (partner->keeper_ == 0) {
        keep(pointers.data(), {input[0], output[1], errors}, report[1]);
    }
    int cause = partner->keeper_ < 0 ? errno : 0;
    partner->input_ = input[1];
    partner->output_ = output[0];
    for (const int theirs : {input[0], output[1], report[1]}) {
        close(theirs);
    }
    // The pipe closes with nothing in it once the program runs.
    while (read(report[0], &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    close(report[0]);
    if (cause != 0) {
        return fail((cause == ENOENT   ? Message("partner.not_found")
                     : cause == EACCES ? Message("partner.not_executable")
                                       : Message("partner.no_start"))
                        .with("name", words.front())
                        .with("cause", system_cause(cause)));
    }
    fcntl(partner->input_, F_SETFL, O_NONBLOCK);
    return partner;
}

Partner::~Partner() {
    finish();
    close(input_);
    close(output_);
}

int Partner::finish() {
    const pid_t keeper = std::exchange(keeper_, -1);
    if (keeper < 0) {
        return 0;
    }
    int status = 0;
    // A program closes its output a moment before its status can be had.
    constexpr int moments = 100;
    for (int moment = 0; has_ended_ && moment < moments; ++moment) {
        if (waitpid(keeper, &status, WNOHANG) == keeper) {
            return WEXITSTATUS(status);
        }
        poll(nullptr, 0, 1);
    }
    kill(keeper, SIGTERM);
    while (waitpid(keeper, &status, 0) < 0 && errno == EINTR) {
    }
    return WEXITSTATUS(status);
}

void Partner::send_unsent() {
    const ssize_t sent = write(input_, unsent_.data(), unsent_.size());
    if (sent >= 0) {
        unsent_.erase(0, static_cast<std::size_t>(sent));
    } else if (errno == EPIPE) {
        unsent_.clear();
    }
}

void Partner::tell(std::string_view line) {
    const bool is_full = !unsent_.empty();
    if (unsent_.size() < most_unsent) {
        unsent_.append(line).push_back('\n');
    }
    if (!is_full) {
        send_unsent();
    }
}

bool Partner::receive(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    std::array watched{pollfd{output_, POLLIN, 0}, pollfd{input_, POLLOUT, 0}};
    if (left.count() <= 0 ||
        poll(watched.data(), unsent_.empty() ? 1 : 2, static_cast<int>(left.count())) <= 0) {
        return false;
    }
    if (watched[1].revents != 0) {
        send_unsent();
    }
    if (watched[0].revents != 0) {
        std::array<char, 4096> bytes{};
        const ssize_t count = read(output_, bytes.data(), bytes.size());
        has_ended_ = count == 0;
        received_.append(bytes.data(), std::max<ssize_t>(count, 0));
    }
    return !has_ended_;
}

std::optional<std::string_view> Partner::hear(std::chrono::milliseconds patience) {
    std::size_t end = received_.find('\n', heard_);
    if (end == std::string::npos) {
        received_.erase(0, std::exchange(heard_, 0));
        const Clock::time_point deadline = Clock::now() + patience;
        for (; end == std::string::npos; end = received_.find('\n')) {
            received_.resize(std::min(received_.size(), longest_line));
            if (!receive(deadline)) {
                return std::nullopt;
            }
        }
    }
    const std::size_t start = std::exchange(heard_, end + 1);
    return std::string_view(received_).substr(start, end - start);
}

}  // namespace marelle
