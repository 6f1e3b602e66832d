#include "marking/run/check.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "marking/exercises/handout.hpp"

namespace marelle::marking {
namespace {

HandIn hand_in_of_edition(const Exercise& exercise, Edition edition) {
    std::vector<TextFile> files = handout(exercise, Language::english, edition);
    std::erase_if(files, [](const TextFile& file) { return use_of(file.path) != Use::python; });
    return hand_in_of_sources(exercise, std::move(files));
}

Finding finding_on_model(const Exercise& exercise, const Report& report) {
    if (!exercise.has_model()) {
        return {false, Message("exercise.no_model")};
    }
    if (report.status == Status::passed && report.failed_assertions == 0) {
        return {true, Message("exercise.check.model")};
    }
    return {
        false,
        Message("exercise.check.no_model").with("remarks", remarks_on(report), "list.sentences")};
}

}  // namespace

std::vector<HandIn> hand_ins_to_check(const Exercise& exercise) {
    std::vector<HandIn> hand_ins{hand_in_of_edition(exercise, Edition::solution),
                                 hand_in_of_edition(exercise, Edition::starter)};
    // Where the tests are the exercise, the model passes by catching the bugs.
    for (const Bug& bug : exercise.bugs) {
        if (exercise.kind != ExerciseKind::test) {
            hand_ins.push_back({.sources = {{exercise.file_name(), bug.source}}});
        }
    }
    return hand_ins;
}

std::vector<Finding> findings_of(const Suite& suite, std::span<const Report> reports) {
    const Exercise& exercise = suite.exercise;
    const auto fails = [](const Report& report) {
        return report.status != Status::passed && report.status != Status::unjudged;
    };
    const bool starter_fails = fails(reports[1]);
    std::vector<Finding> findings{finding_on_model(exercise, reports[0])};
    // If neither can be judged, the cause has just been given.
    if (reports[0].status != Status::unjudged || reports[1].status != Status::unjudged) {
        findings.push_back({starter_fails, starter_fails ? Message("exercise.check.starter")
                                                         : Message("exercise.check.no_starter")});
    }
    const std::size_t before = findings.size();
    for (std::size_t rank = 2; rank < reports.size(); ++rank) {
        const Bug& bug = exercise.bugs[rank - 2];
        if (!fails(reports[rank])) {
            findings.push_back({false,
                                Message("exercise.check.no_bug")
                                    .with("line", bug.line)
                                    .with("nudge", bug.nudge.message()),
                                bug.line});
        }
    }
    if (findings.size() == before && !exercise.bugs.empty() &&
        (reports.size() > 2 || findings.front().ok)) {
        findings.push_back(
            {true, Message("exercise.check.bugs").with("count", std::ssize(exercise.bugs))});
    }
    for (const Error& flaw : suite.flaws) {
        findings.push_back({false, at_its_line(flaw), flaw.place.line});
    }
    if (!exercise.withheld.empty()) {
        findings.push_back(
            {true,
             Message("exercise.check.withheld").with("names", verbatim_each(exercise.withheld))});
    }
    for (const Section& section : exercise.sections) {
        if (section.kind == SectionKind::stray && !section.is_hidden_test) {
            findings.push_back(
                {true, Message("exercise.check.skipped").with("line", section.line), section.line});
        }
    }
    findings.insert(findings.end(), exercise.statement_findings.begin(),
                    exercise.statement_findings.end());
    return findings;
}

bool all_ok(std::span<const Finding> findings) {
    return std::all_of(findings.begin(), findings.end(),
                       [](const Finding& finding) { return finding.ok; });
}

Json findings_json(std::span<const Finding> findings, Language language) {
    Json json;
    json["ok"] = all_ok(findings);
    json["lines"] = Json::array();
    for (const Finding& finding : findings) {
        Json& line = json["lines"].emplace_back();
        line["ok"] = finding.ok;
        line["text"] = finding.text.text(language);
        if (finding.line > 0) {
            line["line"] = finding.line;
        }
        if (!finding.file.empty()) {
            line["file"] = finding.file;
        }
    }
    return json;
}

}  // namespace marelle::marking
