// RLIMIT_NPROC does not bind root and cgroups need rights that a teacher lacks, whereas anyone may
// filter system calls. One process with one thread is also what makes RLIMIT_AS a real cap.

#include "system/system_calls.hpp"

#include <seccomp.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

namespace marelle::marking {
namespace {

constexpr std::array refused_calls{
    "clone",        "clone3", "fork",    "vfork",       "unshare", "ptrace",         "socket",
    "socketpair",   "shmget", "msgget",  "semget",      "mq_open", "io_uring_setup", "memfd_create",
    "memfd_secret", "keyctl", "add_key", "request_key", "bpf"};

/// libseccomp only writes its program to a file descriptor. It is far smaller than a pipe.
std::string exported(scmp_filter_ctx filter) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return "";
    }
    const bool is_written = seccomp_export_bpf(filter, ends[1]) == 0;
    close(ends[1]);
    std::string program(4096, '\0');
    const ssize_t size = is_written ? read(ends[0], program.data(), program.size()) : 0;
    close(ends[0]);
    program.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return program;
}

}  // namespace

std::string system_call_filter() {
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                   seccomp_release);
    // The same calls have other numbers in a processor's other modes, which are refused whole.
    bool is_whole = filter && seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH,
                                               SCMP_ACT_ERRNO(EPERM)) == 0;
    for (const char* name : refused_calls) {
        is_whole = is_whole && seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(EPERM),
                                                seccomp_syscall_resolve_name(name), 0) == 0;
    }
    return is_whole ? exported(filter.get()) : "";
}

}  // namespace marelle::marking
