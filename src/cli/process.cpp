#include "cli/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace marelle::cli {

Outcome run_program(std::vector<std::string> words, bool wait) {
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
    if (refusal != 0) {
        return Outcome::not_found;
    }
    int status = 0;
    if (wait && (waitpid(child, &status, 0) != child || status != 0)) {
        return Outcome::failed;
    }
    return Outcome::succeeded;
}

}  // namespace marelle::cli
