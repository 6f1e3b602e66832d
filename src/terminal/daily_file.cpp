#include "terminal/daily_file.hpp"

#include <chrono>
#include <ctime>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "system/files.hpp"
#include "terminal/state_folder.hpp"

namespace marelle {
namespace {

constexpr std::string_view data_format = "marelle-data";
constexpr int data_version = 1;

/// Those of every game, by name.
using AllAttempts = std::map<std::string, daily::Attempt>;

std::string attempts_path() {
    return state_folder() / "daily.json";
}

/// It passes over what else the page puts in the file.
Result<AllAttempts> parse_attempts(const std::string& text) {
    constexpr int most_values = 1'000'000;
    const Json json = parse_json(text, most_values);
    JsonFields fields(json);
    const bool is_ours = fields.text("format") == data_format;
    if (is_ours && fields.integer("version", 1, INT32_MAX) > data_version) {
        return fail(Message("daily.file.newer"));
    }
    if (!is_ours || !fields.first_wrong().empty() || !json.value("entries", Json()).is_object()) {
        return fail(Message("daily.file.damaged"));
    }
    AllAttempts all;
    for (const auto& entry : json["entries"].items()) {
        if (const std::optional<daily::Attempt> attempt = daily::read_attempt(entry.value())) {
            all.emplace(daily::name_of(*attempt), *attempt);
        } else if (entry.key().starts_with("daily.")) {
            return fail(Message("daily.file.entry").with("name", entry.key()));
        }
    }
    return all;
}

Result<AllAttempts> read_all_attempts() {
    std::error_code ignored;
    if (state_folder().empty() || !std::filesystem::exists(attempts_path(), ignored)) {
        return AllAttempts();
    }
    return read_file(attempts_path()).and_then([](const std::string& bytes) {
        return decode_text(bytes).and_then(parse_attempts).map_error([](const Error& error) {
            return in_file(attempts_path(), error);
        });
    });
}

Result<void> change_all_attempts(const std::function<void(AllAttempts&)>& change) {
    return change_state([&change] {
        return read_all_attempts().and_then([&change](AllAttempts all) {
            change(all);
            Json json{
                {"format", data_format}, {"version", data_version}, {"entries", Json::object()}};
            for (const auto& [name, attempt] : all) {
                json["entries"][name] = daily::to_json(attempt);
            }
            return write_file(attempts_path(), json_line(json) + '\n');
        });
    });
}

daily::Attempts attempts_of(const AllAttempts& all, std::string_view game) {
    daily::Attempts attempts;
    for (const auto& [name, attempt] : all) {
        if (attempt.game == game) {
            attempts.push_back(attempt);
        }
    }
    return attempts;
}

}  // namespace

daily::Moment this_moment() {
    using Clock = std::chrono::system_clock;
    const Clock::time_point now = Clock::now();
    const std::time_t seconds = Clock::to_time_t(now);
    std::tm local{};
    // The time zone may have changed since the program started.
    tzset();
    localtime_r(&seconds, &local);
    return {std::chrono::floor<std::chrono::milliseconds>(now.time_since_epoch()).count(),
            static_cast<int>(local.tm_gmtoff / 60)};
}

Result<daily::Attempts> read_attempts(std::string_view game) {
    return read_all_attempts().map(
        [game](const AllAttempts& all) { return attempts_of(all, game); });
}

Result<daily::Attempts> change_attempts(std::string_view game,
                                        const std::function<void(daily::Attempts&)>& change) {
    daily::Attempts attempts;
    const auto change_own = [&](AllAttempts& all) {
        attempts = attempts_of(all, game);
        change(attempts);
        std::erase_if(all, [game](const auto& entry) { return entry.second.game == game; });
        for (const daily::Attempt& attempt : attempts) {
            all.emplace(daily::name_of(attempt), attempt);
        }
    };
    return change_all_attempts(change_own).map([&attempts] { return attempts; });
}

bool looks_like_player_data(std::string_view text) {
    return trim(text).starts_with('{') &&
           text.find('"' + std::string(data_format) + '"') != std::string_view::npos;
}

Result<int> import_attempts(const std::string& text) {
    int added = 0;
    return parse_attempts(text)
        .and_then([&added](const AllAttempts& theirs) {
            return change_all_attempts([&](AllAttempts& all) {
                for (const AllAttempts::value_type& entry : theirs) {
                    added += all.insert(entry).second ? 1 : 0;
                }
            });
        })
        .map([&added] { return added; });
}

}  // namespace marelle
