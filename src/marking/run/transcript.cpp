#include "marking/run/transcript.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace marelle::marking {
namespace {

enum class CallsEvent {
    result,
    stop,
    survey,
    statement,
    set_aside,
    loaded,
    absent,
    doubt,
    group,
    clue,
    test,
    seen,
    test_stop,
    end,
};
constexpr std::array<std::string_view, 14> calls_events{
    "result", "stop",  "survey", "statement", "set_aside", "loaded",    "absent",
    "doubt",  "group", "clue",   "test",      "seen",      "test_stop", "end"};
constexpr std::array<std::string_view, 4> clue_words{"bare", "quoted", "cache", "variable"};

Counts read_counts(const Json& json) {
    Counts counts{.docstring = flag_member(json, "docstring"),
                  .assertions = count_member(json, "assertions"),
                  .returns_a_value = flag_member(json, "returns"),
                  .parameter = text_member(json, "parameter"),
                  .blank_line = count_member(json, "blank")};
    for (const Value& name : value_member(json, "calls").items) {
        counts.calls.push_back(name.text);
    }
    for (const Value& line : value_member(json, "lines").items) {
        counts.lines.push_back(line.number);
    }
    if (const Json& use = member(json, "forbidden"); use.is_object()) {
        counts.forbidden = {text_member(use, "word"), text_member(use, "file"),
                            count_member(use, "line")};
    }
    return counts;
}

Survey read_survey(const Json& line) {
    Survey survey{.python = text_member(line, "python"),
                  .comments = count_member(line, "comments"),
                  .assertions = count_member(line, "assertions"),
                  .syntax = read_stop(line),
                  .is_in_a_cell = flag_member(line, "in_a_cell")};
    const Json& functions = member(line, "functions");
    for (auto each = functions.begin(); functions.is_object() && each != functions.end(); ++each) {
        survey.counts[each.key()] = read_counts(*each);
    }
    return survey;
}

Sighting read_sighting(const Json& line, bool is_of_a_site) {
    return {.is_of_a_site = is_of_a_site,
            .rank = count_member(line, "rank"),
            .turn = count_member(line, "turn"),
            .reply = read_reply(line),
            .expected = value_member(line, "expected"),
            .holds = flag_member(line, "holds"),
            .remark = text_member(line, "remark"),
            .function = text_member(line, "name"),
            .arguments = value_member(line, "arguments").items,
            .is_direct = flag_member(line, "direct"),
            .cheats = flag_member(line, "cheats")};
}

void add_to_group(Replies& replies, CallsEvent event, const Json& line) {
    constexpr std::size_t most_clues = 2;
    if (event != CallsEvent::clue) {
        replies.calls.push_back(read_reply(line));
    } else if (const auto kind = kind_member<Clue::Kind>(line, "clue", clue_words);
               kind && replies.clues.size() < most_clues) {
        replies.clues.push_back({*kind, count_member(line, "line"), text_member(line, "name")});
    }
}

void add_event(Transcript& transcript, CallsEvent event, const Json& line) {
    const auto stop = [&line] { return read_stop(line).value_or(Stop()); };
    switch (event) {
        case CallsEvent::survey:
            // Only the first is sure to come before any of the pupil's code has run.
            transcript.survey = transcript.survey ? transcript.survey : read_survey(line);
            break;
        case CallsEvent::statement:
            transcript.last_statement = {.file = text_member(line, "file"),
                                         .line = count_member(line, "line")};
            break;
        case CallsEvent::set_aside:
            transcript.set_aside.push_back(stop());
            break;
        case CallsEvent::loaded:
            transcript.output = text_member(line, "output");
            break;
        case CallsEvent::absent:
            transcript.absences.emplace(text_member(line, "name"), stop());
            break;
        case CallsEvent::doubt:
            transcript.doubts.emplace(text_member(line, "name"), stop());
            break;
        case CallsEvent::group:
            transcript.groups.emplace_back();
            break;
        case CallsEvent::result:
        case CallsEvent::stop:
        case CallsEvent::clue:
            if (!transcript.groups.empty()) {
                add_to_group(transcript.groups.back(), event, line);
            }
            break;
        case CallsEvent::test:
            transcript.last_test = count_member(line, "rank");
            break;
        case CallsEvent::seen:
        case CallsEvent::test_stop:
            transcript.sightings.push_back(read_sighting(line, event == CallsEvent::seen));
            break;
        case CallsEvent::end:
            break;
    }
    transcript.has_ended = event == CallsEvent::end;
}

}  // namespace

Reply read_reply(const Json& line) {
    Reply reply{.got = value_member(line, "got")};
    // Most lines are results, with nothing more.
    if (line.size() == 2 && line.contains("got")) {
        return reply;
    }
    reply.stop = read_stop(line);
    reply.after = value_member(line, "after").items;
    reply.output = text_member(line, "output");
    reply.none_line = reply.stop ? 0 : count_member(line, "line");
    reply.is_made_up = flag_member(line, "made_up");
    if (const Json& dialogue = member(line, "dialogue"); dialogue.is_object()) {
        reply.dialogue = {text_member(dialogue, "call"), value_member(dialogue, "typed"),
                          value_member(dialogue, "chance")};
    }
    return reply;
}

Result<Transcript> read_transcript(const Run& run) {
    Transcript transcript;
    const auto take = [&transcript](const Json& line) {
        if (const auto event = kind_member<CallsEvent>(line, "event", calls_events)) {
            add_event(transcript, *event, line);
        }
    };
    return for_each_line(run, take).map([&transcript] { return std::move(transcript); });
}

Result<std::vector<Reply>> read_referee(const Run& run) {
    std::vector<Reply> replies;
    const auto take = [&replies](const Json& line) {
        Reply& reply = replies.emplace_back(read_reply(line));
        if (flag_member(line, "refused")) {
            const Wording wording = wording_member(line, "wording");
            reply.refusal = wording.empty() ? Message("marking.form") : wording.message();
            reply.refused_line = count_member(line, "blamed");
        }
    };
    return for_each_line(run, take).map([&replies] { return std::move(replies); });
}

Wording wording_member(const Json& line, const char* key) {
    const Value pair = value_member(line, key);
    return pair.items.size() == 2 ? Wording{pair.items[0].text, pair.items[1].text} : Wording();
}

}  // namespace marelle::marking
