#include "marking/run/events.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// A line may nest as deep as the harness's values do, and no deeper.
Json parse_line(std::string_view line) {
    constexpr int most_values = 500'000;
    constexpr int deepest = 200;
    return line.starts_with('{') ? parse_json(line, most_values, deepest) : Json();
}

}  // namespace

const Json& member(const Json& object, const char* key) {
    static const Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

std::string text_member(const Json& object, const char* key) {
    const Json& text = member(object, key);
    return text.is_string() ? text.get<std::string>() : "";
}

int count_member(const Json& object, const char* key) {
    const Json& count = member(object, key);
    constexpr std::uint64_t most = 1'000'000'000;
    return count.is_number_unsigned() ? static_cast<int>(std::min(count.get<std::uint64_t>(), most))
                                      : 0;
}

bool flag_member(const Json& object, const char* key) {
    return member(object, key) == true;
}

Value value_member(const Json& object, const char* key) {
    return from_harness(member(object, key));
}

Cutoff cutoff_named(std::string_view word) {
    return word == "slow"      ? Cutoff::slow
           : word == "overrun" ? Cutoff::overrun
           : word == "stack"   ? Cutoff::stack
                               : Cutoff::none;
}

Result<void> for_each_line(const Run& run, const std::function<void(const Json&)>& take) {
    // Twice what the longest honest run sends.
    constexpr int most_lines = 50'000;
    int count = 0;
    for (std::string_view rest = run.output; !rest.empty() && count < most_lines;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const Json json = parse_line(line);
        if (count > 0 && json.is_object()) {
            take(json);
            ++count;
        } else if (count == 0 && text_member(json, "event") == "start") {
            ++count;
        }
    }
    if (count == 0) {
        constexpr std::size_t shown = 400;
        return fail(Message("marking.no_start").with("output", trim(run.output.substr(0, shown))));
    }
    return {};
}

Stop death_of(const Run& run) {
    switch (run.cutoff) {
        case Cutoff::slow:
            return {StopKind::slow};
        case Cutoff::overrun:
            return {StopKind::overrun};
        case Cutoff::stack:
            return {StopKind::stack};
        case Cutoff::none:
            break;
    }
    return {StopKind::crash};
}

}  // namespace marelle::marking
