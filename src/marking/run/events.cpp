#include "marking/run/events.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// The sentence that the harness names, if it is an explanation. Its values may be anything.
Message read_cause(const Json& json) {
    const std::string key = text_member(json, "key");
    if (!key.starts_with("explain.") && !key.starts_with("marking.cause.")) {
        return {};
    }
    Message cause(key);
    for (const Language language : {Language::english, Language::french}) {
        const auto sentence = catalogue_of(language).find(key);
        if (sentence == catalogue_of(language).end()) {
            return {};
        }
        const std::vector<std::string_view> parts = split(sentence->second, '{');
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

Counts read_counts(const Json& json) {
    Counts counts{.docstring = member(json, "docstring") == true,
                  .assertions = count_member(json, "assertions"),
                  .returns_a_value = member(json, "returns") == true,
                  .parameter = text_member(json, "parameter"),
                  .blank_line = count_member(json, "blank")};
    for (const Value& name : from_harness(member(json, "calls")).items) {
        counts.calls.push_back(name.text);
    }
    for (const Value& line : from_harness(member(json, "lines")).items) {
        counts.lines.push_back(line.number);
    }
    return counts;
}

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

Event read_event(const Json& line) {
    Event event{.kind = text_member(line, "event"), .got = from_harness(member(line, "got"))};
    // Most lines are results, with nothing more.
    if (event.kind == "result" && line.size() == 2) {
        return event;
    }
    event.stop = text_member(line, "stop");
    event.text = text_member(line, "text");
    event.name = text_member(line, "name");
    event.rank = count_member(line, "rank");
    event.file = text_member(line, "file");
    event.line = count_member(line, "line");
    event.inside = text_member(line, "inside");
    event.cause = read_cause(member(line, "cause"));
    if (const Value pair = from_harness(member(line, "wording")); pair.items.size() == 2) {
        event.wording = {pair.items[0].text, pair.items[1].text};
    }
    event.expected = from_harness(member(line, "expected"));
    event.arguments = from_harness(member(line, "arguments")).items;
    event.after = from_harness(member(line, "after")).items;
    event.output = text_member(line, "output");
    event.holds = member(line, "holds") == true;
    event.direct = member(line, "direct") == true;
    event.cheats = member(line, "cheats") == true;
    event.comments = count_member(line, "comments");
    event.assertions = count_member(line, "assertions");
    const Json& functions = member(line, "functions");
    for (auto each = functions.begin(); functions.is_object() && each != functions.end(); ++each) {
        event.counts[each.key()] = read_counts(*each);
    }
    return event;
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

Result<std::vector<Event>> read_events(const Run& run) {
    std::vector<Event> events;
    return for_each_line(run, [&events](const Json& line) { events.push_back(read_event(line)); })
        .map([&events] { return std::move(events); });
}

Event death_of(const Run& run) {
    return {.kind = "stop", .stop = run.out_of_time ? "slow" : "crash"};
}

}  // namespace marelle::marking
