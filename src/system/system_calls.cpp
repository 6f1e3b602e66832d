// RLIMIT_NPROC does not bind root and cgroups need rights that a teacher lacks, whereas anyone may
// filter system calls. One process with one thread is also what makes RLIMIT_AS a real cap.

#include "system/system_calls.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace marelle::marking {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#elif defined(__arm__)
constexpr std::uint32_t architecture = AUDIT_ARCH_ARM;
#elif defined(__riscv) && __riscv_xlen == 64
constexpr std::uint32_t architecture = AUDIT_ARCH_RISCV64;
#else
constexpr std::uint32_t architecture = 0;
#endif

std::vector<std::uint32_t> refused_calls() {
    std::vector<std::uint32_t> calls{
        SYS_clone,  SYS_clone3,  SYS_unshare,     SYS_ptrace,  SYS_socket,         SYS_socketpair,
        SYS_shmget, SYS_msgget,  SYS_semget,      SYS_mq_open, SYS_io_uring_setup, SYS_memfd_create,
        SYS_keyctl, SYS_add_key, SYS_request_key, SYS_bpf};
#ifdef SYS_fork
    calls.insert(calls.end(), {SYS_fork, SYS_vfork});
#endif
#ifdef SYS_memfd_secret
    calls.push_back(SYS_memfd_secret);
#endif
    return calls;
}

}  // namespace

std::string system_call_filter() {
    if (architecture == 0) {
        return "";
    }
    // The same calls have other numbers in a processor's other modes, which are refused whole.
    constexpr std::uint32_t first_x32_call = 0x40000000;
    const sock_filter refuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
    std::vector<sock_filter> program{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 1, 0),
        refuse,
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_x32_call, 0, 1),
        refuse};
    for (const std::uint32_t call : refused_calls()) {
        program.insert(program.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), refuse});
    }
    program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    return {reinterpret_cast<const char*>(program.data()), program.size() * sizeof(sock_filter)};
}

}  // namespace marelle::marking
