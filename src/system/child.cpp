#include "system/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

namespace marelle::marking {
namespace {

/// Time is counted in these, so that a pause or a sleeping computer costs the child nothing.
constexpr std::chrono::milliseconds tick{100};

/// True if `process` or a descendant is computing, or would be if the machine had time for it.
bool wants_processor(const std::string& process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + process + "/stat"), status);
    // The state follows the program's name, which is in brackets and may hold anything.
    const std::string state = status.substr(std::min(status.rfind(')'), status.size()), 3);
    bool wants = state == ") R" || state == ") D";
    std::ifstream children("/proc/" + process + "/task/" + process + "/children");
    for (std::string child; !wants && children >> child;) {
        wants = wants_processor(child);
    }
    return wants;
}

/// Two connected sockets. Unlike a pipe, one can be written to without risking SIGPIPE.
class Channel {
public:
    Channel() { socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()); }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() {
        close_theirs();
        close(ends_[0]);
    }

    bool is_open() const { return ends_[0] >= 0; }
    int ours() const { return ends_[0]; }
    int theirs() const { return ends_[1]; }

    void close_theirs() {
        if (ends_[1] >= 0) {
            close(ends_[1]);
            ends_[1] = -1;
        }
    }

    /// Sends what can be sent at once and drops it from `bytes`; then, if that was all, the end.
    void send_some(std::string_view& bytes) const {
        const ssize_t sent = send(ours(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(sent));
        } else if (errno != EAGAIN && errno != EINTR) {
            bytes = {};
        }
        if (bytes.empty()) {
            shutdown(ours(), SHUT_WR);
        }
    }

private:
    std::array<int, 2> ends_{-1, -1};
};

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

template <class Resource>
void cap(Resource resource, rlim_t most, rlim_t grace = 0) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, most);
    limit.rlim_max = std::min(limit.rlim_max, most + grace);
    setrlimit(resource, &limit);
}

/// Runs between `vfork` and `exec`, in our own memory, so it may only call the system.
[[noreturn]] void become(const Child& child, char* const* arguments, char* const* environment,
                         int main_channel, int side_channel) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Copies that are out of the way: `dup2` onto itself would leave a descriptor closed on exec.
    std::array given{main_channel, main_channel,  main_channel,
                     side_channel, child.lent[0], child.lent[1]};
    for (int& descriptor : given) {
        descriptor = fcntl(descriptor, F_DUPFD, static_cast<int>(given.size()));
    }
    int count = 0;
    for (; count < std::ssize(given) && given[count] >= 0; ++count) {
        dup2(given[count], count);
    }
    closefrom(count);
    cap(RLIMIT_FSIZE, child.file_bytes);
    // With a second of grace, it is SIGXCPU that ends it, which tells why.
    cap(RLIMIT_CPU, static_cast<rlim_t>(child.lifetime.count()), 1);
    // Room for the deepest recursion that the harness allows, through Python's own functions.
    cap(RLIMIT_STACK, rlim_t{64} << 20);
    cap(RLIMIT_NOFILE, 64);
    cap(RLIMIT_CORE, 0);
    cap(RLIMIT_AS, child.memory_bytes);
    if (chdir(child.folder.c_str()) == 0) {
        execve(arguments[0], arguments, environment);
    }
    _exit(127);
}

/// After a `fork`, each page that we write again would fault, for each pupil.
/// `posix_spawn` cannot set limits.
pid_t spawn(const Child& child, char* const* arguments, char* const* environment, int main_channel,
            int side_channel) {
    const pid_t process = vfork();
    if (process == 0) {
        become(child, arguments, environment, main_channel, side_channel);
    }
    return process;
}

/// Feeds the child and gathers its output, until it closes the channel or reaches a cap. The clock
/// only runs against a child that waits, so the load of the machine changes nothing.
ChildRun converse(const Child& child, pid_t process, const Channel& channel) {
    ChildRun run;
    std::string_view input = child.input;
    channel.send_some(input);
    std::chrono::milliseconds silence{};
    std::chrono::milliseconds waited{};
    std::array<char, 65536> buffer{};
    constexpr std::size_t short_read = 4096;
    while (run.output.size() < child.output_bytes) {
        if (silence >= child.silence || waited >= child.lifetime) {
            run.cutoff = Cutoff::slow;
            break;
        }
        pollfd watch{channel.ours(), static_cast<short>(POLLIN | (input.empty() ? 0 : POLLOUT)), 0};
        if (poll(&watch, 1, static_cast<int>(tick.count())) == 0 &&
            !wants_processor(std::to_string(process))) {
            silence += tick;
            waited += tick;
        }
        if ((watch.revents & POLLOUT) != 0) {
            channel.send_some(input);
        }
        const ssize_t count = recv(channel.ours(), buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
            break;
        }
        const std::string_view received(buffer.data(), std::max<ssize_t>(count, 0));
        run.output += received;
        if (received.find('\n') != std::string_view::npos) {
            silence = {};
            // Waking up for each of thousands of short lines costs both sides more than the lines.
            if (received.size() < short_read) {
                std::this_thread::sleep_for(std::chrono::microseconds(500));
            }
        }
    }
    return run;
}

tl::unexpected<Error> fail_to_start() {
    return fail(Message("marking.no_start").with("output", std::generic_category().message(errno)));
}

}  // namespace

Result<ChildRun> run_child(const Child& child) {
    Channel channel;
    Channel side;
    if (!channel.is_open() || !side.is_open()) {
        return fail_to_start();
    }
    std::string_view side_input = child.side_input;
    side.send_some(side_input);
    const std::vector<char*> arguments = pointers_to(child.command);
    const std::vector<char*> environment = pointers_to(child.environment);
    const pid_t process =
        spawn(child, arguments.data(), environment.data(), channel.theirs(), side.theirs());
    if (process < 0) {
        return fail_to_start();
    }
    channel.close_theirs();
    ChildRun run = converse(child, process, channel);
    // One that has already ended keeps its own status.
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    // bubblewrap reports a signal as a shell does.
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
    if (signal == SIGPROF || signal == SIGXCPU) {
        run.cutoff = signal == SIGPROF ? Cutoff::slow : Cutoff::overrun;
    }
    return run;
}

}  // namespace marelle::marking
