#include "marking/classroom/overview.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace marelle::marking {
namespace {

/// Two pupils have the same fault if they break the same rule, wherever they do; or if an
/// exercise's own judge, or Python's error, says the same of both. Where no rule is named, they
/// must give the same wrong result for the same call.
std::string kind_of_fault(const FunctionReport& function) {
    const Message& rule = function.fault.rule;
    const std::string kind = function.name + ' ' + rule.key() + ' ';
    if (rule.is("marking.differs") && function.example) {
        return kind + python_call_of(function) + to_python(function.example->got.value_or(Value()));
    }
    const bool quotes_another = !rule.key().starts_with("marking.") || rule.is("marking.wording") ||
                                rule.is("marking.test_fails") ||
                                function.verdict == Verdict::raised;
    return quotes_another ? kind + rule.text() : kind;
}

std::size_t example_length(const FunctionReport& function) {
    return function.example ? python_call_of(function).size() : std::string::npos;
}

void count_fault(std::map<std::string, CommonFault>& faults, const FunctionReport& function) {
    CommonFault& fault = faults[kind_of_fault(function)];
    if (fault.pupils++ == 0 || example_length(function) < example_length(fault.function)) {
        fault.function = {.name = function.name,
                          .verdict = function.verdict,
                          .example = function.example,
                          .fault = function.fault};
        if (fault.function.example) {
            fault.function.example->output.clear();
        }
    }
}

template <class Counted>
std::vector<Counted> commonest_first(const std::map<std::string, Counted>& counts) {
    std::vector<Counted> list;
    list.reserve(counts.size());
    for (const auto& [key, counted] : counts) {
        list.push_back(counted);
    }
    std::stable_sort(list.begin(), list.end(), [](const Counted& left, const Counted& right) {
        return left.pupils > right.pupils;
    });
    return list;
}

}  // namespace

Overview overview_of(const Classroom& room) {
    Overview overview{.right = std::vector<int>(room.exercise->functions.size())};
    std::map<std::string, CommonFault> faults;
    std::map<std::string, MissedBug> missed;
    std::vector<Points> marks;
    for (const Row& row : room.rows) {
        if (const std::optional<Points> points = room.mark(row).points) {
            marks.push_back(*points);
        }
        // An error that has a line, in a file that could be read, is the compiler's.
        const bool has_syntax_error = row.report && !row.report->unreadable && row.report->error &&
                                      row.report->status == Status::error &&
                                      row.report->error->place.line > 0;
        if (has_syntax_error) {
            count_fault(faults, {.name = room.exercise->file_name(),
                                 .verdict = Verdict::wrong,
                                 .fault = {Message("class.overview.syntax")}});
        } else if (!row.report || !was_run(*row.report)) {
            continue;
        }
        ++overview.marked;
        for (std::size_t rank = 0; rank < overview.right.size(); ++rank) {
            const FunctionReport& function = row.report->functions[rank];
            overview.right[rank] += int{function.verdict == Verdict::right};
            if (function.verdict != Verdict::right && function.verdict != Verdict::missing &&
                function.verdict != Verdict::unmarked && function.verdict != Verdict::unjudged) {
                count_fault(faults, function);
            }
        }
        const std::optional<OwnTests>& tests = row.report->own_tests;
        for (const Message& nudge :
             tests && tests->has_run && tests->count > 0 ? tests->missed : std::vector<Message>()) {
            ++missed.try_emplace(nudge.text(), MissedBug{0, nudge}).first->second.pupils;
        }
    }
    overview.faults = commonest_first(faults);
    overview.missed = commonest_first(missed);
    if (!marks.empty()) {
        std::sort(marks.begin(), marks.end());
        overview.mean = rescaled(std::accumulate(marks.begin(), marks.end(), 0),
                                 static_cast<Points>(marks.size()), 1);
        overview.median = (marks[marks.size() / 2] + marks[(marks.size() - 1) / 2]) / 2;
    }
    return overview;
}

}  // namespace marelle::marking
