#include "marking/run/stop.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "marking/run/events.hpp"

namespace marelle::marking {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(StopKind::overrun) + 1> stop_words{
    "raised",   "assertion", "slow",         "input",      "memory",   "recursion", "exit",
    "crash",    "unwritten", "syntax",       "cheats",     "missing",  "nested",    "in_block",
    "variable", "module",    "newer_syntax", "newer_name", "stand_in", "file",      "sandbox",
    "stack",    "depth",     "long_load",    "overrun"};

/// The sentence that the harness names, if it is an explanation. Its values may be anything.
Message read_cause(const Json& json) {
    const std::string key = text_member(json, "key");
    const std::optional<SentenceKey> known = SentenceKey::named(key);
    if (!known || (!key.starts_with("explain.") && !key.starts_with("marking.cause."))) {
        return {};
    }
    Message cause(*known);
    for (const Language language : {Language::english, Language::french}) {
        const std::vector<std::string_view> parts = split(catalogue_of(language).at(key), '{');
        for (const std::string_view part : std::span(parts).subspan(1)) {
            const std::string name(part.substr(0, part.find_first_of("|}")));
            const Json& value = member(member(json, "values"), name.c_str());
            cause = std::move(cause).with(
                name,
                (value.is_string() ? value.get<std::string>() : json_line(value)).substr(0, 200));
        }
    }
    return cause;
}

}  // namespace

std::optional<Stop> read_stop(const Json& line) {
    if (!line.contains("stop")) {
        return std::nullopt;
    }
    return Stop{.kind = kind_member<StopKind>(line, "stop", stop_words).value_or(StopKind::raised),
                .text = text_member(line, "text"),
                .file = text_member(line, "file"),
                .line = count_member(line, "line"),
                .inside = text_member(line, "inside"),
                .cause = read_cause(member(line, "cause")),
                .lacks_a_name = flag_member(line, "undefined")};
}

}  // namespace marelle::marking
