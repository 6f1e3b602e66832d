#pragma once

#include <string>

namespace marelle::marking {

/// A seccomp program for `bwrap --seccomp`, which refuses the system calls that would start a
/// process or a thread, open a socket, or hold memory outside the address space. It is empty if
/// libseccomp cannot make it.
std::string system_call_filter();

}  // namespace marelle::marking
