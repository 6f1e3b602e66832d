#pragma once

#include <string>

namespace marelle::marking {

/// A seccomp program for `bwrap --seccomp`, which refuses the system calls that would start a
/// process or a thread, open a socket, or hold memory outside the address space. It is empty on a
/// processor that it does not know.
std::string system_call_filter();

}  // namespace marelle::marking
