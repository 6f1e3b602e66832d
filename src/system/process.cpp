#include "system/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace marelle {

std::optional<pid_t> start_program(std::vector<std::string> words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    const int refusal =
        posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return refusal == 0 ? std::optional(child) : std::nullopt;
}

Outcome run_program(std::vector<std::string> words, const Progress& progress) {
    const std::optional<pid_t> child = start_program(std::move(words));
    if (!child) {
        return Outcome::not_found;
    }
    int status = -1;
    while (waitpid(*child, &status, WNOHANG) == 0) {
        if (!progress(-1)) {
            kill(*child, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return status == 0 ? Outcome::succeeded : Outcome::failed;
}

}  // namespace marelle
