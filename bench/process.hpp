#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "ratio.hpp"

/// Times whole commands, from their start to their exit.
namespace marelle::bench {

/// A file that lasts as long as this object.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view content = "") {
        close(mkstemp(path_.data()));
        std::ofstream(path_) << content;
    }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() { unlink(path_.c_str()); }

    const std::string& path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "marelle-bench-XXXXXX";
};

/// The best of a few runs of a command.
struct Run {
    /// Processor time, in the program and in the system, over all its threads.
    double seconds = 1e9;
    /// Its output and its errors.
    std::string said;
};

inline Run run_command(std::vector<std::string> words, int runs = 5) {
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const ScratchFile output;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, output.path().c_str(), O_WRONLY | O_TRUNC, 0);
    posix_spawn_file_actions_adddup2(&files, 1, 2);
    Run best;
    for (int run = 0; run < runs; ++run) {
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        require(
            posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ) == 0 &&
                wait4(child, &status, 0, &usage) == child && WIFEXITED(status),
            words.front() + " runs");
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        best.seconds = std::min(best.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    }
    posix_spawn_file_actions_destroy(&files);
    best.said = (std::ostringstream() << std::ifstream(output.path()).rdbuf()).str();
    return best;
}

}  // namespace marelle::bench
