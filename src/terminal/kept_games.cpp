#include "terminal/kept_games.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "system/files.hpp"

namespace marelle {
namespace {

namespace fs = std::filesystem;

/// Empty for a user with no home.
fs::path state_folder() {
    if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && *state == '/') {
        return fs::path(state) / "marelle";
    }
    const char* home = std::getenv("HOME");
    return home == nullptr || *home == '\0' ? fs::path() : fs::path(home) / ".local/state/marelle";
}

/// Keeps `save` in place of `last`, or forgets `last` once the game is over.
Result<void> replace_kept(const Save& last, const Save& save, bool is_over) {
    const fs::path folder = state_folder();
    if (folder.empty()) {
        return fail(Message("play.no_home"));
    }
    // A code ends with its checksum, which tells puzzles apart.
    constexpr std::size_t tail = 8;
    const std::string stem = folder / (save.game + "-" + save.code.substr(save.code.size() - tail));
    std::error_code ignored;
    bool has_other_tries = false;
    for (const std::string& path : kept_files()) {
        if (!path.starts_with(stem)) {
            continue;
        }
        const Result<Save> kept = read_file(path).and_then(read_save);
        if (kept && kept->code == last.code && kept->moves == last.moves &&
            kept->played == last.played) {
            return is_over && fs::remove(path, ignored) ? Result<void>()
                                                        : write_file(path, write_save(save));
        }
        has_other_tries = true;
    }
    if (is_over || (has_other_tries && save.moves.empty())) {
        return {};
    }
    std::string path = stem + ".save";
    for (int rank = 2; fs::exists(path, ignored); ++rank) {
        path = stem + "-" + std::to_string(rank) + ".save";
    }
    fs::create_directories(folder, ignored);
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

bool Keeper::keep(Save save, bool is_over) {
    if (const Result<void> kept = replace_kept(last_, save, is_over); !kept) {
        terminal_.warn({Message("play.not_kept").with("cause", kept.error().message)});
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
