// What needs Python. The page gets a number for it, then asks for jobs and hands back their output
// until there are none.

#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/classroom/best_of.hpp"
#include "marking/exercises/load.hpp"
#include "marking/report/shown.hpp"
#include "marking/run/check.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {
namespace {

using marking::Depth;
using marking::HandIn;

/// The markings of some hand-ins, one after the other, once their exercise has been prepared.
class Batch {
public:
    Batch(OpenExercise& open, std::vector<HandIn> hand_ins, Depth depth)
        : open_(&open), hand_ins_(std::move(hand_ins)), depth_(depth) {}

    const marking::Exercise& exercise() const { return open_->exercise; }
    /// An exercise that is not prepared yet has no cases, and no known flaw.
    marking::Suite suite() const {
        return open_->suite ? *open_->suite : marking::Suite{exercise()};
    }
    bool is_prepared() const { return open_->suite != nullptr; }
    std::size_t size() const { return hand_ins_.size(); }

    std::optional<std::string> next_job() {
        if (!open_->suite) {
            return preparation_job(exercise());
        }
        while (reports_.size() < hand_ins_.size()) {
            if (!marking_) {
                marking_.emplace(open_->suite, hand_ins_[reports_.size()], depth_);
            }
            if (std::optional<std::string> job = marking_->next_job()) {
                return job;
            }
            reports_.push_back(marking_->report());
            marking_.reset();
        }
        return std::nullopt;
    }

    Result<void> take(const marking::Run& run) {
        if (marking_) {
            return marking_->take(run);
        }
        return read_suite(exercise(), run).map([this](marking::Suite suite) {
            open_->suite = std::make_shared<const marking::Suite>(std::move(suite));
        });
    }

    /// A hand-in that is not marked yet has a report with no verdicts.
    std::vector<marking::Report> reports() const {
        std::vector<marking::Report> all = reports_;
        for (const HandIn& hand_in : std::span(hand_ins_).subspan(reports_.size())) {
            all.push_back(blank_report(marking::Suite{exercise()}, hand_in));
        }
        return all;
    }

private:
    OpenExercise* open_;
    std::vector<HandIn> hand_ins_;
    Depth depth_;
    std::optional<marking::BestOf> marking_;
    std::vector<marking::Report> reports_;
};

std::map<int, Batch>& batches() {
    static std::map<int, Batch> all;
    return all;
}

/// The batch that the field names, if it has from `fewest` to `most` hand-ins.
Result<Batch*> batch_at(Request& request, const std::string& path, std::size_t fewest = 0,
                        std::size_t most = std::numeric_limits<std::size_t>::max()) {
    const auto found = batches().find(request.fields.integer(path, 0, 1 << 30));
    if (found == batches().end() || found->second.size() < fewest || found->second.size() > most) {
        request.fields.blame(path);
    }
    return request.check().map([found] { return &found->second; });
}

Result<Json> begin_prepare(Request& request) {
    return exercise_of(request).map([](OpenExercise* open) { return begin_batch(*open, {}); });
}

Result<Json> begin_check(Request& request) {
    return exercise_of(request).map([](OpenExercise* open) {
        return begin_batch(*open, hand_ins_to_check(open->exercise), Depth::status);
    });
}

Result<Json> begin_sources(Request& request) {
    std::vector<marking::TextFile> sources(std::max(request.fields.length("sources"), 1));
    for (std::size_t rank = 0; rank < sources.size(); ++rank) {
        const std::string source = "sources/" + std::to_string(rank) + '/';
        sources[rank] = {request.fields.text(source + "path"),
                         request.fields.text(source + "text")};
    }
    std::vector<marking::Entry> data =
        request.fields.has("entries") ? entries_of(request) : std::vector<marking::Entry>();
    return exercise_of(request).map([&](OpenExercise* open) {
        HandIn hand_in = hand_in_of_sources(open->exercise, std::move(sources));
        hand_in.data = std::move(data);
        return begin_batch(*open, {std::move(hand_in)});
    });
}

/// Changes with any file of the built-in exercise `name` that a class's page keeps.
std::string stamp_of(const std::string& name) {
    std::uint64_t stamp = 0;
    for (const marking::Entry& entry : marking::built_in_entries(name)) {
        // A sum, so that their order does not count.
        stamp +=
            marking::language_of_notes(entry.path) ? 0 : hash_of(entry.path + '\n' + entry.bytes);
    }
    return std::to_string(stamp);
}

Result<Json> give_wanted_suite(Request& request) {
    return batch_at(request, "number").map([](const Batch* batch) {
        const marking::Exercise& exercise = batch->exercise();
        if (batch->is_prepared() || !exercise.is_built_in || exercise.is_pupils_copy) {
            return Json::object();
        }
        return Json{{"name", exercise.name}, {"stamp", stamp_of(exercise.name)}};
    });
}

Result<Json> give_job(Request& request) {
    return batch_at(request, "number").map([](Batch* batch) {
        const std::optional<std::string> job = batch->next_job();
        return Json{{"job", job ? Json(*job) : Json()}};
    });
}

Result<Json> take_output(Request& request) {
    const std::string output = request.fields.text("output");
    const std::string tries = request.fields.text("tries");
    const marking::Run run{output, marking::cutoff_named(request.fields.text("cutoff")), tries};
    return batch_at(request, "number")
        .and_then([&run](Batch* batch) { return batch->take(run); })
        .map([] { return Json::object(); });
}

Result<Json> give_report(Request& request) {
    return batch_at(request, "number", 1, 1).map([&request](const Batch* batch) {
        return page_report_json(batch->exercise(), batch->reports().front(), request.language);
    });
}

Result<Json> give_check_report(Request& request) {
    return batch_at(request, "number", 2).map([&request](const Batch* batch) {
        return findings_json(findings_of(batch->suite(), batch->reports()), request.language);
    });
}

Result<Json> forget_batch(Request& request) {
    const int number = request.fields.integer("number", 0, 1 << 30);
    return request.check().map([number] {
        batches().erase(number);
        return Json::object();
    });
}

}  // namespace

Json begin_batch(OpenExercise& open, std::vector<HandIn> hand_ins, Depth depth) {
    static int count = 0;
    batches().emplace(count, Batch(open, std::move(hand_ins), depth));
    return Json{{"number", count++}};
}

Result<marking::Report> finished_report(Request& request, const OpenExercise& open) {
    return batch_at(request, "number", 1, 1).and_then([&](Batch* batch) {
        if (&batch->exercise() != &open.exercise || batch->next_job()) {
            request.fields.blame("number");
        }
        return request.check().map([batch] { return batch->reports().front(); });
    });
}

Operations batch_operations() {
    return {{"begin_prepare", begin_prepare},
            {"begin_check", begin_check},
            {"begin_sources", begin_sources},
            {"wanted_suite", give_wanted_suite},
            {"job", give_job},
            {"take", take_output},
            {"report", give_report},
            {"check_report", give_check_report},
            {"forget", forget_batch}};
}

}  // namespace marelle::protocol
