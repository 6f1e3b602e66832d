#pragma once

#include "marking/report/report.hpp"

/// What people are shown of a report. The terminal, a sheet and the page only lay it out.
namespace marelle::marking {

enum class Medium {
    /// The workshop, where a long list can be folded away.
    page,
    /// The terminal, for one pupil, and for each pupil of a class.
    terminal,
    class_listing,
    /// What a pupil gets back, whose table of points already says what is right.
    sheet,
};

/// It points into the report.
struct ShownReport {
    /// Nothing else is counted.
    Asked asked;
    std::vector<const FunctionReport*> functions;
    /// The one of them to work on now; null if none is at fault.
    const FunctionReport* first = nullptr;
    /// Null if it has no row.
    const WindowReport* window = nullptr;
    std::vector<Message> notes;
    /// Null if there is nothing to say of the pupil's own tests.
    const OwnTests* own_tests = nullptr;
    std::vector<Message> nudges;
};

ShownReport shown_of(const Exercise& exercise, const Report& report, Medium medium);

/// The function's docstring and assertions, as far as they are asked for; nothing if it was not
/// found or not tried.
Message counts_shown(const FunctionReport& function, Asked asked);

struct ExampleLine {
    Message label;
    std::string value;
};

/// The call of the function's example, then what is known of what it should give and gave.
std::vector<ExampleLine> example_lines(const FunctionReport& function, Language language);

/// `report_json`, with what the page shows of it under `shown`.
Json page_report_json(const Exercise& exercise, const Report& report, Language language);

}  // namespace marelle::marking
