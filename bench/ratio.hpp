#pragma once

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <span>
#include <string>
#include <string_view>

/// Times our code and a peer in one run. A ratio of processor times holds from one machine to
/// another far better than either time does.
namespace marelle::bench {

/// The processor time that this thread has used, in seconds.
inline double cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The processor time of one call of `work`, which is repeated until `enough` seconds have passed.
template <class Timed>
double seconds_of(const Timed& work, double enough = 0.001) {
    const double start = cpu_seconds();
    double elapsed = 0;
    int calls = 0;
    do {
        for (int batch = std::max(calls, 1); batch > 0; --batch, ++calls) {
            work();
        }
        elapsed = cpu_seconds() - start;
    } while (elapsed < enough);
    return elapsed / calls;
}

/// The best of a few runs: other programs can only add to a time.
template <class Timed>
double best_seconds(const Timed& work) {
    double best = seconds_of(work, 0.05);
    for (int run = 1; run < 5; ++run) {
        best = std::min(best, seconds_of(work, 0.05));
    }
    return best;
}

/// By default glibc recycles small blocks and maps large ones afresh, so that when work is
/// repeated, only a large grid pays for its page faults. After this every size does, as in one run
/// of the program.
inline void use_fresh_memory() {
    mallopt(M_MMAP_THRESHOLD, 1 << 16);
}

/// Ends the benchmark if an answer is wrong, since its time would mean nothing.
inline void require(bool right, std::string_view what) {
    if (!right) {
        std::fprintf(stderr, "wrong answer: %s\n", std::string(what).c_str());
        std::exit(EXIT_FAILURE);
    }
}

/// What the benchmark exits with: a failure once any target has been missed.
inline int exit_status = EXIT_SUCCESS;

/// Records whether a target was met, and gives the word for it.
inline const char* verdict(bool met) {
    exit_status = met ? exit_status : EXIT_FAILURE;
    return met ? "yes" : "NO";
}

/// The same work done twice. Times are in seconds.
struct Ratio {
    std::string work;
    double ours = 0;
    double peer = 0;
    /// The least that `peer / ours` should be.
    double target = 1;
    /// Anything else worth a column, such as the slowest case.
    std::string note;

    bool met() const { return peer >= target * ours; }
};

/// Prints `ratios` as a Markdown table.
inline void print_ratios(std::span<const Ratio> ratios) {
    std::printf("\n| %-44s | %12s | %12s | %8s | %6s | met | note\n", "work", "ours", "peer",
                "ratio", "target");
    std::printf("|---|--:|--:|--:|--:|---|---\n");
    for (const Ratio& ratio : ratios) {
        std::printf("| %-44s | %9.4f ms | %9.4f ms | %8.2f | %6.3g | %-3s | %s\n",
                    ratio.work.c_str(), ratio.ours * 1e3, ratio.peer * 1e3, ratio.peer / ratio.ours,
                    ratio.target, verdict(ratio.met()), ratio.note.c_str());
    }
}

}  // namespace marelle::bench
