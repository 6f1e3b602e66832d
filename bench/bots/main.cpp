// Times whole commands by the clock, since their work is spread over several processes.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <vector>

#include "../ratio.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include "system/sandbox.hpp"

namespace marelle::bench {
namespace {

using Words = std::vector<std::string>;
using Clock = std::chrono::steady_clock;

constexpr int bot_count = 30;
constexpr int mouse_commands = 100'000;

struct Done {
    double seconds = 0;
    /// The most that any one of its processes held.
    long kilobytes = 0;
    std::string output;
};

Done run(Words words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, "output", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const Clock::time_point start = Clock::now();
    pid_t child = 0;
    require(posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ) == 0,
            words[0]);
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    posix_spawn_file_actions_destroy(&actions);
    return {elapsed.count(), usage.ru_maxrss, read_file("output").value_or("")};
}

Done best_run(const Words& words) {
    Done best = run(words);
    for (int round = 1; round < 2; ++round) {
        best.seconds = std::min(best.seconds, run(words).seconds);
    }
    return best;
}

Words on_mazes(Words words, int count) {
    words.insert(words.begin(), {MARELLE_PROGRAM, "maze"});
    words.insert(words.end(), {"--size", "10", "--seed", "1", "--jobs", "1", "--lang", "en"});
    words.insert(words.end(), {"--count", std::to_string(count)});
    return words;
}

/// The last column of a ranking, summed.
std::int64_t hits_in(std::string_view table) {
    std::int64_t hits = 0;
    for (const std::string_view line : split(trim(table), '\n')) {
        hits += to_integer(words_of(line).back()).value_or(0);
    }
    return hits;
}

/// A class that all handed in the model answer of `exercise`. Start-up is what one maze takes, on
/// each side.
Ratio arena_ratio(const std::string& exercise, const std::string& mode, double most) {
    run({MARELLE_PROGRAM, "exercise", exercise, exercise, "--solution"});
    const std::string bot = read_file(exercise + "/robot.py").value_or("");
    std::filesystem::create_directory("class");
    for (int rank = 0; rank < bot_count; ++rank) {
        const std::string name = "class/pupil" + std::string(rank + 1, 'a') + ".py";
        require(write_file(name, bot).has_value(), name);
    }
    Ratio ratio{.work = "30 of " + exercise + " on 100 mazes of 10x10", .target = 1 / most};
    for (const int count : {101, 1}) {
        const std::string mazes =
            run(on_mazes({"generate", "--json", "--mode", mode}, count)).output;
        require(write_file("mazes", mazes).has_value(), "mazes");
        const Done ours = best_run(on_mazes({"arena", "class", "--mode", mode}, count));
        const Done peer = best_run(
            {*marking::find_python(), MARELLE_SOURCE_DIR "/bench/bots/plain.py", "class", "mazes"});
        require(hits_in(ours.output) > 0 && hits_in(ours.output) == hits_in(peer.output), "hits");
        ratio.ours += count > 1 ? ours.seconds : -ours.seconds;
        ratio.peer += count > 1 ? peer.seconds : -peer.seconds;
    }
    return ratio;
}

/// The fastest mouse there is: it turns on the spot, and looks.
int be_a_mouse(int input, int output) {
    std::array<char, 64> reply{};
    for (int rank = 0; rank < mouse_commands; ++rank) {
        const std::string_view line = rank % 2 == 0 ? "wallFront\n" : "turnLeft\n";
        if (write(output, line.data(), line.size()) < 0 ||
            read(input, reply.data(), reply.size()) <= 0) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

/// The same mouse, against a loop that answers without thinking.
double bare_round_trips() {
    std::array<int, 2> commands{};
    std::array<int, 2> replies{};
    require(pipe(commands.data()) == 0 && pipe(replies.data()) == 0, "pipes");
    const Clock::time_point start = Clock::now();
    if (fork() == 0) {
        _exit(be_a_mouse(replies[0], commands[1]));
    }
    close(commands[1]);
    std::array<char, 64> line{};
    while (read(commands[0], line.data(), line.size()) > 0 && write(replies[1], "ack\n", 4) > 0) {
    }
    wait(nullptr);
    for (const int end : {commands[0], replies[0], replies[1]}) {
        close(end);
    }
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Ratio mouse_ratio() {
    const Done ours =
        best_run({MARELLE_PROGRAM, "maze", "mouse",
                  std::string(MARELLE_SOURCE_DIR) + "/docs/examples/maze.txt", "--limit", "1000000",
                  "--json", "--", std::filesystem::read_symlink("/proc/self/exe"), "mouse"});
    require(is_among("\"turns\":50000", replace_all(ours.output, ",", " ")), "the mouse's turns");
    const double peer = std::min({bare_round_trips(), bare_round_trips(), bare_round_trips()});
    return {"a mouse's command", ours.seconds / mouse_commands, peer / mouse_commands, 0.5};
}

/// Each run of this bot is 20,000 letters, which the JSON must hold.
void print_memory() {
    require(write_file("wall.py", "def explore(r):\n while True: r.avance('z')\n").has_value(),
            "wall.py");
    const long few = run(on_mazes({"arena", "wall.py", "--json"}, 200)).kilobytes;
    const long many = run(on_mazes({"arena", "wall.py", "--json"}, 1000)).kilobytes;
    std::printf("Peak memory of an arena: %ld kB for 200 mazes, %ld kB for 1,000. Flat: %s\n", few,
                many, verdict(many * 10 < few * 11));
}

}  // namespace
}  // namespace marelle::bench

int main(int count, char** /*words*/) {
    using namespace marelle::bench;
    if (count > 1) {
        return be_a_mouse(STDIN_FILENO, STDOUT_FILENO);
    }
    const auto folder = marelle::ScratchFolder::make();
    require(folder && chdir(folder->path().c_str()) == 0, "a scratch folder");
    print_memory();
    // The walls are kept out of the pupil's process, so each side that is tried for the first time
    // costs a round trip over a pipe. In a depth-first search, most moves are such tries. The
    // time of a trip depends on how fast the machine wakes a core, and not on its speed.
    print_ratios(std::array{arena_ratio("bot-depth", "stars", 15),
                            arena_ratio("bot-exit", "exit", 8), mouse_ratio()});
    return exit_status;
}
