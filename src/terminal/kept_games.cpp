#include "terminal/kept_games.hpp"

#include <algorithm>
#include <filesystem>

#include "system/files.hpp"
#include "terminal/solved.hpp"
#include "terminal/state_folder.hpp"

namespace marelle {
namespace {

namespace fs = std::filesystem;

/// The kept tries at the puzzle of `save` are the files whose paths start with this.
std::string stem_of(const Save& save) {
    // A code ends with its checksum, which tells puzzles apart.
    constexpr std::size_t tail = 8;
    return state_folder() / (save.game + "-" + save.code.substr(save.code.size() - tail));
}

bool differ_only_in_time(Save first, const Save& second) {
    first.elapsed_ms = second.elapsed_ms;
    return write_save(first) == write_save(second);
}

/// How surely `kept` is the game whose last save was `last`; 0 if it must be left alone.
int likeness(const Save& kept, const Save& last) {
    if (differ_only_in_time(kept, last)) {
        return kept.elapsed_ms == last.elapsed_ms ? 3 : 2;
    }
    // A try with no move holds nothing to lose.
    return kept.code == last.code && kept.moves.empty() ? 1 : 0;
}

/// Keeps `save` in place of `last`, or forgets `last` once the game is over.
Result<void> replace_kept(const Save& last, const Save& save, bool is_over) {
    const std::string stem = stem_of(save);
    std::string own;
    int best = 0;
    bool has_other_tries = false;
    for (const std::string& path : kept_files()) {
        if (path.starts_with(stem)) {
            const Result<Save> kept = read_file(path).and_then(read_save);
            const int score = kept ? likeness(*kept, last) : 0;
            own = score > best ? path : own;
            best = std::max(best, score);
            has_other_tries = true;
        }
    }
    std::error_code ignored;
    if (!own.empty()) {
        return is_over && fs::remove(own, ignored) ? Result<void>()
                                                   : write_file(own, write_save(save));
    }
    if (is_over || (has_other_tries && save.moves.empty())) {
        return {};
    }
    std::string path = stem + ".save";
    for (int rank = 2; fs::exists(path, ignored); ++rank) {
        path = stem + "-" + std::to_string(rank) + ".save";
    }
    return write_file(path, write_save(save));
}

}  // namespace

Keeper::Keeper(Save first, Terminal& terminal)
    : last_(std::move(first)), terminal_(terminal), keeping_(terminal.interactive()) {
    if (keeping_) {
        Terminal::catch_interrupts();
    }
}

std::int64_t Keeper::lap_ms() {
    const auto passed =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - origin_);
    origin_ += passed;
    return passed.count();
}

bool Keeper::was_played(const Save& save) const {
    return !differ_only_in_time(save, last_);
}

bool Keeper::keep(Save save, bool is_over, bool is_library_win) {
    if (is_library_win && was_played(save)) {
        if (const Result<void> recorded = record_win(save); !recorded) {
            terminal_.warn({Message("solved.not_kept").with("cause", recorded.error().message)});
        }
    }
    const Result<void> kept = change_state([&] { return replace_kept(last_, save, is_over); });
    if (!kept) {
        terminal_.warn({Message(terminal_.has_stage() ? "screen.not_kept" : "play.not_kept")
                            .with("cause", kept.error().message)});
        keeping_ = false;
    }
    last_ = std::move(save);
    return keeping_ && !is_over;
}

std::vector<std::string> kept_files() {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(state_folder(), ignored)) {
        if (entry.path().extension() == ".save") {
            files.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::sort(files.rbegin(), files.rend());
    std::vector<std::string> paths;
    for (const auto& file : files) {
        paths.push_back(file.second);
    }
    return paths;
}

}  // namespace marelle
