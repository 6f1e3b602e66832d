#include "terminal/kept_games.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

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

/// A slip of the hand must not replace the puzzle's own file, or a save that only a newer Marelle
/// reads.
Result<void> check_replaceable(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return {};
    }
    const std::string earlier = read_file(path).and_then(decode_text).value_or("?");
    if (!earlier.empty() && !looks_like_save(earlier)) {
        return fail(Message("play.not_replaced").with("file", path));
    }
    const Result<Save> save = read_save(earlier);
    if (!save && save.error().kind() == Error::Kind::newer_format) {
        return fail(in_file(path, save.error()));
    }
    return {};
}

}  // namespace

Keeper::Keeper(const Save& first, Terminal& terminal)
    : tries_{{first, first}}, terminal_(terminal) {
    if (terminal.interactive()) {
        Terminal::catch_interrupts();
    }
}

std::int64_t Keeper::lap_ms() {
    const auto passed =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - origin_);
    origin_ += passed;
    // The whole screen is drawn every second. After a long gap, it was suspended or hidden.
    constexpr std::chrono::seconds longest_gap(2);
    return terminal_.has_full_screen() && passed > longest_gap ? 0 : passed.count();
}

void Keeper::set_aside(const Save& given_up) {
    tries_.back().latest = given_up;
    tries_.push_back({Save{given_up.game, given_up.code}});
}

void Keeper::store(Save save, bool is_over, bool is_library_win) {
    Try& now = tries_.back();
    const bool is_new_win = is_library_win && !differ_only_in_time(save, now.stored);
    now.latest = std::move(save);
    now.is_over = is_over;
    const Result<void> marked = is_new_win ? record_win(now.latest) : Result<void>();
    const Result<void> kept = change_state([this]() -> Result<void> {
        for (;; tries_.erase(tries_.begin())) {
            Try& oldest = tries_.front();
            Result<void> done = replace_kept(oldest.stored, oldest.latest, oldest.is_over);
            if (done) {
                oldest.stored = oldest.latest;
            }
            if (!done || tries_.size() == 1) {
                return done;
            }
        }
    });
    trouble_.reset();
    if (!marked) {
        terminal_.warn({Message("solved.not_kept").with("cause", marked.error().message)});
    }
    if (!kept) {
        trouble_ =
            (terminal_.has_full_screen() ? Message("screen.not_kept") : Message("play.not_kept"))
                .with("cause", kept.error().message);
    }
    // The whole screen shows it on every page.
    if (trouble_ && !terminal_.has_full_screen()) {
        terminal_.warn({*trouble_});
    }
}

Exit Keeper::rescue() {
    Exit status = exit_on_leaving();
    for (const Try& each : tries_) {
        const auto has_its_moves = [&each](const Save& copy) {
            return copy.moves == each.latest.moves && copy.played == each.latest.played;
        };
        if (!each.is_over && !has_its_moves(each.stored) && !has_its_moves(each.saved)) {
            const std::string line = json_line(Json::parse(write_save(each.latest)));
            const std::string command = "echo " + shell_word(line) + " | marelle open -";
            terminal_.complain({Message("play.rescue").with("command", command)});
            status = Exit::bad_input;
        }
    }
    return status;
}

Result<Message> Keeper::save_to(const Save& save, std::string_view typed) {
    if (typed.empty()) {
        return fail(Message("play.save_where"));
    }
    const std::string path = typed_path(typed);
    return check_replaceable(path)
        .and_then([&] { return write_file(path, write_save(save)); })
        .map([&] {
            tries_.back().saved = save;
            return Message("play.saved").with("file", path).with("word", shell_word(path));
        });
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
