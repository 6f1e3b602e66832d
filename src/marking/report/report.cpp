#include "marking/report/report.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

Message remark_on_call(const FunctionReport& function) {
    constexpr int longest_result = 120;
    constexpr int longest_call = 600;
    const Example& example = *function.example;
    const bool is_long = !example.shown.empty() || python_call_of(function).size() > 10'000;
    Message remark = example.got && example.has_expected ? Message("marking.remark.result")
                                                         : Message("marking.remark.call");
    return std::move(remark)
        .with("call", is_long ? verbatim(excerpt(python_call_of(function), longest_call))
                              : call_of(function))
        .with("expected", excerpt(to_python(example.call.expected), longest_result))
        .with("got", excerpt(to_python(example.got.value_or(Value{})), longest_result));
}

}  // namespace

Message at_its_line(const Error& error) {
    return error.place.line == 0 ? error.message
                                 : Message("error.at_line")
                                       .with("line", error.place.line)
                                       .with("cause", error.message);
}

std::vector<Message> verbatim_each(std::span<const std::string> texts) {
    std::vector<Message> messages;
    messages.reserve(texts.size());
    for (const std::string& text : texts) {
        messages.push_back(verbatim(text));
    }
    return messages;
}

const Value& first_changed(const Values& before, const Values& after) {
    const auto changed =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end(), equal).second;
    return changed == after.end() ? after.front() : *changed;
}

Message OwnTests::summary() const {
    if (!has_run || (count == 0 && set_aside.empty())) {
        return has_run ? Message("marking.own.none") : Message("marking.own.stopped");
    }
    std::vector<Message> sentences{
        (bugs > 0 ? Message("marking.own.caught") : Message("marking.own.count"))
            .with("count", count)
            .with("caught", caught())
            .with("bugs", bugs)};
    std::vector<Message> places;
    for (const Test& test : unsound) {
        places.push_back(test.place);
    }
    if (!places.empty()) {
        sentences.push_back(Message("marking.own.unsound").with("places", std::move(places)));
    }
    for (const Test& test : failing) {
        const auto is_same = [&test](const Test& other) {
            return other.file == test.file && other.line == test.line;
        };
        if (std::none_of(unsound.begin(), unsound.end(), is_same)) {
            sentences.push_back(Message("marking.own.failing").with("place", test.place));
        }
    }
    for (const Test& test : set_aside) {
        sentences.push_back(
            Message("marking.own.aside").with("place", test.place).with("cause", test.reason));
    }
    return Message("verbatim").with("text", std::move(sentences), "list.sentences");
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"right",    "wrong",    "missing", "raised",
                               "too_slow", "unmarked", "unjudged"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(Status status) {
    constexpr std::array names{"passed", "failed", "timeout", "error", "absent", "unjudged"};
    return names.at(static_cast<std::size_t>(status));
}

Message label_of(Verdict verdict) {
    constexpr std::array<SentenceKey, 7> keys{
        "marking.verdict.right",   "marking.verdict.wrong",    "marking.verdict.missing",
        "marking.verdict.raised",  "marking.verdict.too_slow", "marking.verdict.unmarked",
        "marking.verdict.unjudged"};
    return Message(keys.at(static_cast<std::size_t>(verdict)));
}

Verdict WindowReport::likeness() const {
    constexpr std::array verdicts{Verdict::right, Verdict::wrong, Verdict::wrong, Verdict::raised,
                                  Verdict::unjudged};
    return verdicts.at(static_cast<std::size_t>(verdict));
}

std::vector<Message> WindowReport::notes() const {
    const auto quoted = [](const std::string& words) {
        return words.empty() ? Message("marking.window.silent")
                             : Message("marking.window.says").with("text", words);
    };
    std::vector<Message> notes;
    if (said) {
        notes = {Message("marking.window.winning").with("answer", quoted(said->winning)),
                 Message("marking.window.losing").with("answer", quoted(said->losing))};
    }
    if (!cause.key().empty()) {
        notes.push_back(cause);
    }
    return notes;
}

Message label_of(const Report& report) {
    if (report.error && report.error->message.is("marking.no_python")) {
        return Message("marking.status.no_python");
    }
    if (report.unreadable) {
        return Message("marking.status.unreadable");
    }
    if (report.status == Status::passed && report.window &&
        report.window->verdict == WindowVerdict::unjudged) {
        return Message("marking.status.window_left");
    }
    constexpr std::array<SentenceKey, 6> keys{"marking.status.passed",  "marking.status.failed",
                                              "marking.status.timeout", "marking.status.error",
                                              "marking.status.absent",  "marking.status.unjudged"};
    return Message(keys.at(static_cast<std::size_t>(report.status)));
}

std::string python_call_of(const FunctionReport& function) {
    const Example& example = *function.example;
    return example.shown.empty() ? to_python_call(function.name, example.call.arguments)
                                 : printable(example.shown);
}

Message call_of(const FunctionReport& function) {
    constexpr int most_cells = 64;
    const Values& arguments = function.example->call.arguments;
    const bool has_grid = !arguments.empty() && function.example->shown.empty() &&
                          is_grid_of(arguments.front(), [](const Value&) { return true; });
    const Size size = has_grid ? size_of(arguments.front()) : Size{};
    if (size.rows * size.columns <= most_cells) {
        return verbatim(python_call_of(function));
    }
    std::string others;
    for (const Value& argument : std::span(arguments).subspan(1)) {
        others += ", " + to_python(argument);
    }
    return Message("marking.example.large_call")
        .with("name", function.name)
        .with("rows", size.rows)
        .with("columns", size.columns)
        .with("others", others);
}

int count_right(const Report& report) {
    const auto is_right = [](const FunctionReport& function) {
        return function.verdict == Verdict::right;
    };
    return static_cast<int>(
        std::count_if(report.functions.begin(), report.functions.end(), is_right));
}

bool was_run(const Report& report) {
    return std::any_of(
        report.functions.begin(), report.functions.end(),
        [](const FunctionReport& each) { return each.verdict != Verdict::unmarked; });
}

const Board* board_of(const Exercise& exercise, const FunctionReport& function) {
    const bool fits = exercise.board != nullptr && function.example &&
                      !function.example->call.arguments.empty() &&
                      exercise.board->fits(function.example->call.arguments.front());
    return fits ? exercise.board : nullptr;
}

std::vector<Message> remarks_on(const Report& report) {
    std::vector<Message> remarks;
    if (report.error) {
        remarks.push_back(at_its_line(*report.error));
    }
    for (const FunctionReport& function : report.functions) {
        if (!function.fault.rule.key().empty()) {
            remarks.push_back(Message("marking.remark")
                                  .with("name", function.name)
                                  .with("rule", function.fault.rule));
        }
        if (function.example) {
            remarks.push_back(remark_on_call(function));
        }
        if (function.verdict == Verdict::missing) {
            remarks.insert(remarks.end(), function.notes.begin(), function.notes.end());
        }
    }
    remarks.insert(remarks.end(), report.notes.begin(), report.notes.end());
    if (report.window && report.window->verdict != WindowVerdict::works) {
        remarks.push_back(report.window->text);
    }
    if (report.own_tests && report.own_tests->count > 0) {
        remarks.push_back(report.own_tests->summary());
    }
    return remarks;
}

std::vector<Message> criteria_of(const Exercise& exercise, const Report& report, Asked asked) {
    std::vector<Message> criteria;
    if (was_run(report) && exercise.kind != ExerciseKind::test) {
        int documented = 0;
        int asserted = 0;
        for (const FunctionReport& function : report.functions) {
            documented += function.counts.docstring ? 1 : 0;
            asserted += function.counts.assertions > 0 ? 1 : 0;
        }
        const std::int64_t total = std::ssize(report.functions);
        if (asked.docstrings) {
            criteria.push_back(Message("marking.criteria.docstrings")
                                   .with("count", documented)
                                   .with("total", total));
        }
        if (asked.tests) {
            criteria.push_back(Message("marking.criteria.assertions")
                                   .with("count", asserted)
                                   .with("total", total));
        }
        if (asked.comments) {
            criteria.push_back(Message("marking.criteria.comments").with("count", report.comments));
        }
    }
    if (!exercise.window.empty()) {
        criteria.push_back(report.has_interface ? Message("marking.criteria.interface")
                                                : Message("marking.criteria.no_interface"));
    }
    if (exercise.asks_report) {
        criteria.push_back(report.has_report ? Message("marking.criteria.report")
                                             : Message("marking.criteria.no_report"));
    }
    return criteria;
}

}  // namespace marelle::marking
