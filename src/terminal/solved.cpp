#include "terminal/solved.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "system/files.hpp"
#include "terminal/state_folder.hpp"

namespace marelle {
namespace {

constexpr std::string_view wins_format = "marelle-solved";
constexpr int wins_version = 1;

std::string wins_path() {
    return state_folder() / "solved.json";
}

Result<Wins> parse_wins(const std::string& text) {
    // A whole library has more values than `parse_json` takes.
    const Json json = Json::parse(text, nullptr, false);
    JsonFields fields(json);
    const bool is_ours = fields.text("format") == wins_format;
    if (is_ours && fields.integer("version", 1, INT32_MAX) > wins_version) {
        return fail(Message("solved.newer"));
    }
    Wins wins;
    for (int rank = 0, count = fields.length("puzzles"); rank < count; ++rank) {
        const std::string path = "puzzles/" + std::to_string(rank);
        wins[fields.text(path + "/code")] = {
            fields.flag(path + "/helped"),
            fields.number(path + "/elapsed_ms", 0, limits::elapsed_ms)};
    }
    if (!is_ours || !fields.first_wrong().empty()) {
        return fail(Message("solved.damaged"));
    }
    return wins;
}

std::string wins_text(const Wins& wins) {
    Json json{{"format", wins_format}, {"version", wins_version}, {"puzzles", Json::array()}};
    for (const auto& [code, win] : wins) {
        json["puzzles"].push_back(
            {{"code", code}, {"helped", win.helped}, {"elapsed_ms", win.elapsed_ms}});
    }
    return json_line(json) + '\n';
}

}  // namespace

Result<Wins> read_wins() {
    std::error_code ignored;
    if (state_folder().empty() || !std::filesystem::exists(wins_path(), ignored)) {
        return Wins();
    }
    return read_file(wins_path()).and_then([](const std::string& bytes) {
        return decode_text(bytes).and_then(parse_wins).map_error([](const Error& error) {
            return in_file(wins_path(), error);
        });
    });
}

Result<void> record_win(const Save& save) {
    return change_state([&save] {
        return read_wins().and_then([&save](Wins wins) {
            const Win win{save.help.any(), save.elapsed_ms};
            Win& best = wins.try_emplace(save.code, win).first->second;
            best = std::min(best, win);
            return write_file(wins_path(), wins_text(wins));
        });
    });
}

}  // namespace marelle
