#include "system/sandbox.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "marking/run/events.hpp"
#include "system/files.hpp"
#include "system/oracle.hpp"
#include "system/system_calls.hpp"

namespace marelle::marking {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t memory_bytes = std::size_t{512} << 20;
constexpr std::size_t scratch_bytes = std::size_t{16} << 20;

/// The first program called `name` in `folders`, a list like PATH, that is not a script.
std::optional<fs::path> find_binary(std::string_view name, std::string_view folders) {
    for (const std::string_view folder : split(folders, ':')) {
        std::error_code error;
        const fs::path path = fs::canonical(fs::path(folder) / name, error);
        std::string magic(4, '\0');
        if (folder.starts_with('/') && !error && access(path.c_str(), X_OK) == 0 &&
            std::ifstream(path, std::ios::binary).read(magic.data(), 4) && magic == "\177ELF") {
            return path;
        }
    }
    return std::nullopt;
}

std::string search_path() {
    const char* path = std::getenv("PATH");
    return path != nullptr ? path : "/usr/bin:/bin";
}

std::vector<std::string> bubblewrap_command(const fs::path& bubblewrap, const fs::path& python) {
    std::vector<std::string> command{bubblewrap, "--unshare-all", "--die-with-parent",
                                     "--new-session"};
    const auto add = [&command](std::initializer_list<std::string> words) {
        command.insert(command.end(), words);
    };
    add({"--cap-drop", "ALL", "--seccomp", "3"});
    add({"--size", std::to_string(scratch_bytes), "--tmpfs", "/tmp", "--chdir", "/tmp"});
    const fs::path own_libraries = python.parent_path().parent_path() / "lib";
    for (const char* folder : {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache",
                               "/etc/alternatives", own_libraries.c_str(), python.c_str()}) {
        add({"--ro-bind-try", folder, folder});
    }
    for (const char* device : {"/dev/null", "/dev/urandom"}) {
        add({"--dev-bind", device, device});
    }
    add({"--remount-ro", "/", "--"});
    return command;
}

}  // namespace

Result<std::string> find_python() {
    const std::string folders = "/usr/bin:/usr/local/bin:" + search_path();
    // Each installation has a name with its version. None is expected past this one for years.
    constexpr int latest = 30;
    constexpr int earliest = 9;
    for (int minor = latest; minor >= earliest - 1; --minor) {
        const std::string name = minor < earliest ? "python3" : "python3." + std::to_string(minor);
        if (const std::optional<fs::path> python = find_binary(name, folders)) {
            return python->string();
        }
    }
    return fail(Message("mark.no_python"));
}

Result<Sandbox> Sandbox::open(Isolation isolation) {
    const Result<std::string> python = find_python();
    if (!python) {
        return fail(python.error());
    }
    Sandbox sandbox;
    sandbox.isolation_ = isolation;
    if (isolation == Isolation::bubblewrap) {
        const std::optional<fs::path> bubblewrap = find_binary("bwrap", search_path());
        sandbox.filter_ = system_call_filter();
        if (!bubblewrap || sandbox.filter_.empty()) {
            const Message cause =
                bubblewrap ? Message("mark.no_filter") : Message("mark.no_bubblewrap");
            return fail(Message("mark.no_sandbox").with("cause", cause));
        }
        sandbox.command_ = bubblewrap_command(*bubblewrap, *python);
    }
    // `-S` leaves out the installed packages, which the workshop has not.
    sandbox.command_.insert(sandbox.command_.end(), {*python, "-S", "-B", "-X", "utf8", "-c"});
    const Result<ChildRun> trial = sandbox.run("import sys; print(sys.version_info >= (3, 9))", "");
    if (!trial) {
        return fail(trial.error());
    }
    if (trial->output.ends_with("True\n")) {
        return sandbox;
    }
    if (trial->output.ends_with("False\n") || isolation == Isolation::none) {
        return fail(Message("mark.no_python"));
    }
    if (std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").get() == '1') {
        return fail(Message("mark.apparmor").with("cause", trim(trial->output)));
    }
    return fail(Message("mark.no_sandbox").with("cause", trim(trial->output)));
}

Result<ChildRun> Sandbox::run(std::string_view program, std::string_view input) const {
    // A fixed hash seed makes sets go round in the same order, so a verdict can be had again.
    Child child{.command = command_,
                .environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1", "HOME=/tmp"},
                .input = input.substr(0, input.find('\n')),
                .side_input = filter_,
                .memory_bytes = memory_bytes,
                .file_bytes = scratch_bytes,
                .output_bytes = limits::output_bytes,
                .silence = std::chrono::seconds(6),
                .lifetime = std::chrono::seconds(60)};
    child.command.emplace_back(program);
    const std::string_view machines = input.substr(std::min(child.input.size() + 1, input.size()));
    if (isolation_ == Isolation::bubblewrap) {
        return run_with_machines(child, machines);
    }
    // Without bubblewrap, what a pupil's code writes by mistake goes to a folder of its own.
    return ScratchFolder::make().and_then([&](const ScratchFolder& folder) {
        child.folder = folder.path();
        return run_with_machines(child, machines);
    });
}

}  // namespace marelle::marking
