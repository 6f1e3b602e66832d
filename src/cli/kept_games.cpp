#include "cli/kept_games.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "system/files.hpp"

namespace marelle::cli {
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

}  // namespace

Result<void> keep_game(const protocol::AnySession& session) {
    const fs::path folder = state_folder();
    if (folder.empty()) {
        return fail(Message("play.no_home"));
    }
    const Save save = protocol::save_of(session);
    // A code ends with its checksum, which tells puzzles apart.
    constexpr std::size_t tail = 8;
    const fs::path path =
        folder / (save.game + "-" + save.code.substr(save.code.size() - tail) + ".save");
    std::error_code ignored;
    if (protocol::is_over(session)) {
        fs::remove(path, ignored);
        return {};
    }
    // Merely opening a puzzle again must not wipe out the progress made on it.
    if (save.moves.empty() && fs::exists(path, ignored)) {
        return {};
    }
    fs::create_directories(folder, ignored);
    return write_file(path, write_save(save));
}

std::vector<protocol::AnySession> kept_games(std::size_t most) {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(state_folder(), ignored)) {
        if (entry.path().extension() == ".save") {
            files.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::sort(files.rbegin(), files.rend());
    std::vector<protocol::AnySession> sessions;
    for (std::size_t rank = 0; rank < files.size() && sessions.size() < most; ++rank) {
        if (Result<protocol::AnySession> session =
                read_file(files[rank].second).and_then(protocol::open_session)) {
            sessions.push_back(std::move(*session));
        }
    }
    return sessions;
}

}  // namespace marelle::cli
