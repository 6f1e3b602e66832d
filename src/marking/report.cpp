#include "marking/report.hpp"

#include <algorithm>
#include <array>

namespace marelle::marking {

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"right", "wrong", "missing", "raised", "too_slow", "unmarked"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(Status status) {
    constexpr std::array names{"passed", "failed", "timeout", "error"};
    return names.at(static_cast<std::size_t>(status));
}

Message label_of(Verdict verdict) {
    constexpr std::array keys{"marking.verdict.right",    "marking.verdict.wrong",
                              "marking.verdict.missing",  "marking.verdict.raised",
                              "marking.verdict.too_slow", "marking.verdict.unmarked"};
    return Message(keys.at(static_cast<std::size_t>(verdict)));
}

Message label_of(const Report& report) {
    if (report.error && report.error->message.key() == "marking.no_python") {
        return Message("marking.status.no_python");
    }
    if (report.unreadable) {
        return Message("marking.status.unreadable");
    }
    constexpr std::array keys{"marking.status.passed", "marking.status.failed",
                              "marking.status.timeout", "marking.status.error"};
    return Message(keys.at(static_cast<std::size_t>(report.status)));
}

Message call_of(const FunctionReport& function) {
    constexpr int most_cells = 64;
    const std::vector<Value>& arguments = function.example->call.arguments;
    const Size size = size_of(arguments.front());
    if (size.rows * size.columns <= most_cells) {
        return verbatim(to_python_call(function.name, arguments));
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

std::vector<Message> criteria_of(const Exercise& exercise, const Report& report) {
    std::vector<Message> criteria;
    if (report.status != Status::error) {
        int documented = 0;
        int asserted = 0;
        for (const FunctionReport& function : report.functions) {
            documented += function.counts.docstring ? 1 : 0;
            asserted += function.counts.assertions > 0 ? 1 : 0;
        }
        const std::int64_t total = std::ssize(report.functions);
        criteria = {
            Message("marking.criteria.docstrings").with("count", documented).with("total", total),
            Message("marking.criteria.assertions").with("count", asserted).with("total", total),
            Message("marking.criteria.comments").with("count", report.comments)};
    }
    if (exercise.has_interface) {
        criteria.push_back(report.has_interface ? Message("marking.criteria.interface")
                                                : Message("marking.criteria.no_interface"));
    }
    criteria.push_back(report.has_report ? Message("marking.criteria.report")
                                         : Message("marking.criteria.no_report"));
    return criteria;
}

}  // namespace marelle::marking
