#include "marking/transcript.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"

namespace marelle::embedded {
std::string_view harness_start();
std::string_view harness_limits();
std::string_view harness_windows();
std::string_view harness_loader();
std::string_view harness_survey();
std::string_view harness_clues();
std::string_view harness_calls();
}  // namespace marelle::embedded

namespace marelle::marking {
namespace {

/// An argument holds only lists, tuples, texts and integers.
Json argument_json(const Value& value) {
    if (!value.is_sequence()) {
        return value.is_number() ? Json(value.number) : Json(value.text);
    }
    Json items = Json::array();
    for (const Value& item : value.items) {
        items.push_back(argument_json(item));
    }
    return value.kind == Value::Kind::tuple ? Json{{"tuple", std::move(items)}} : items;
}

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
    constexpr std::uint64_t most = 10'000'000;
    return count.is_number_unsigned() ? static_cast<int>(std::min(count.get<std::uint64_t>(), most))
                                      : 0;
}

Value read_value(const Json& json) {
    if (json.is_boolean()) {
        return Value::boolean(json.get<bool>());
    }
    if (json.is_number_integer()) {
        return Value::integer(json.get<std::int64_t>());
    }
    if (json.is_string()) {
        return Value::string(json.get<std::string>());
    }
    if (json.is_array()) {
        Value list = Value::list({});
        for (const Json& item : json) {
            list.items.push_back(read_value(item));
        }
        return list;
    }
    if (const Json& items = member(json, "tuple"); items.is_array()) {
        return {Value::Kind::tuple, 0, "", read_value(items).items};
    }
    if (json.is_object()) {
        return {Value::Kind::other, member(json, "truth") == true ? 1 : 0,
                text_member(json, "repr")};
    }
    return {};
}

void read_survey(const Json& json, Event& event) {
    event.comments = count_member(json, "comments");
    const Json& functions = member(json, "functions");
    for (auto entry = functions.begin(); functions.is_object() && entry != functions.end();
         ++entry) {
        Counts& counts = event.counts[entry.key()];
        counts.docstring = member(*entry, "docstring") == true;
        counts.assertions = count_member(*entry, "assertions");
        for (const Value& name : read_value(member(*entry, "calls")).items) {
            counts.calls.push_back(name.text);
        }
        for (const Value& line : read_value(member(*entry, "lines")).items) {
            counts.lines.push_back(line.number);
        }
        counts.returns_a_value = member(*entry, "returns") == true;
    }
}

std::optional<Event> read_event(std::string_view line) {
    // In the order of `Event::Kind`.
    constexpr std::array<std::string_view, 11> kinds{"start",     "syntax", "survey",   "statement",
                                                     "set_aside", "loaded", "function", "result",
                                                     "stop",      "keeps",  "end"};
    constexpr std::size_t longest_line = 100'000;
    const Json json = line.size() <= longest_line ? parse_json(line) : Json();
    const auto* const kind = std::find(kinds.begin(), kinds.end(), text_member(json, "event"));
    if (kind == kinds.end()) {
        return std::nullopt;
    }
    Event event{.kind = static_cast<Event::Kind>(kind - kinds.begin()),
                .stop = text_member(json, "stop"),
                .text = text_member(json, "text"),
                .file = text_member(json, "file"),
                .place = {count_member(json, "line")},
                .inside = text_member(json, "inside"),
                .got = read_value(member(json, "got")),
                .output = text_member(json, "output"),
                .after = read_value(member(json, "after")).items,
                .unrun = count_member(json, "unrun")};
    read_survey(json, event);
    return event;
}

}  // namespace

std::string_view harness_program() {
    return embedded::harness_start();
}

std::string write_job(const Suite& suite, const HandIn& hand_in, const Resume& resume) {
    const Exercise& exercise = suite.exercise;
    Json job;
    // Each comes after those that it imports.
    job["harness"]["marelle_limits"] = embedded::harness_limits();
    job["harness"]["marelle_windows"] = embedded::harness_windows();
    job["harness"]["marelle_loader"] = embedded::harness_loader();
    job["harness"]["marelle_survey"] = embedded::harness_survey();
    job["harness"]["marelle_clues"] = embedded::harness_clues();
    job["harness"]["marelle_calls"] = embedded::harness_calls();
    for (const TextFile& source : hand_in.sources) {
        job["files"][source.path] = source.text;
    }
    job["main"] = hand_in.sources.front().path;
    job["module"] = exercise.module;
    job["names"] = exercise.functions;
    job["starter"] =
        handout(exercise, Language::english)[1].text + handout(exercise, Language::french)[1].text;
    job["steps"] = limits::steps;
    job["seconds"] = limits::seconds;
    job["fatal"] = Json::array();
    for (const auto& [file, line] : resume.fatal) {
        job["fatal"].push_back(Json::array({file, line}));
    }
    job["definitions_only"] = resume.definitions_only;
    for (std::size_t rank = resume.first_function; rank < suite.checks.size(); ++rank) {
        Json task{{"name", exercise.functions[rank]}};
        Json& calls = task["calls"];
        for (const Case& call : suite.checks[rank].cases) {
            calls.push_back(argument_json(Value::list(call.arguments)));
        }
        job["functions"].push_back(std::move(task));
    }
    return json_line(job);
}

std::vector<Event> read_events(std::string_view output) {
    // Several times what the longest honest run sends.
    constexpr std::size_t most_events = 50'000;
    std::vector<Event> events;
    while (!output.empty() && events.size() < most_events) {
        const std::string_view line = output.substr(0, output.find('\n'));
        output.remove_prefix(std::min(line.size() + 1, output.size()));
        if (std::optional<Event> event = line.starts_with('{') ? read_event(line) : std::nullopt) {
            events.push_back(std::move(*event));
        }
    }
    return events;
}

}  // namespace marelle::marking
