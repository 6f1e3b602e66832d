#include "terminal/state_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace marelle {

std::filesystem::path state_folder() {
    using Path = std::filesystem::path;
    if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && *state == '/') {
        return Path(state) / "marelle";
    }
    const char* home = std::getenv("HOME");
    return home == nullptr || *home == '\0' ? Path() : Path(home) / ".local/state/marelle";
}

Result<void> change_state(const std::function<Result<void>()>& change) {
    const std::filesystem::path folder = state_folder();
    if (folder.empty()) {
        return fail(Message("play.no_home"));
    }
    // If the folder cannot be had, writing in it will say why.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const int lock = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        return change();
    }
    // A Ctrl-Z with the lock held would freeze the games of other terminals.
    sigset_t stop;
    sigset_t before;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stop, &before);
    flock(lock, LOCK_EX);
    Result<void> changed = change();
    close(lock);
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return changed;
}

}  // namespace marelle
