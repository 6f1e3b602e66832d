#include "terminal/hand_ins.hpp"

#include "marking/classroom/mismatch.hpp"
#include "marking/hand_ins/neighbours.hpp"
#include "marking/term/one_exercise.hpp"
#include "system/collect.hpp"
#include "system/files.hpp"

namespace marelle {
namespace {

Result<marking::Sharing> typed_hand_in(const marking::Exercise& exercise) {
    return read_file("-").and_then([&](const std::string& bytes) -> Result<marking::Sharing> {
        if (bytes.size() > marking::limits::python_bytes) {
            return fail(in_file("-", marking::file_too_large(marking::limits::python_bytes)));
        }
        return marking::Sharing{{marking::work_of_file(exercise, {"-", bytes}, {})}};
    });
}

}  // namespace

Gathered gather_hand_ins(const marking::Exercise& exercise, std::span<const std::string> paths,
                         Terminal& terminal) {
    Gathered gathered;
    marking::Collector collector(exercise);
    for (const std::string& path : paths) {
        const auto named = [&path](const Error& error) { return in_file(path, error); };
        Result<marking::Sharing> found =
            path == "-" ? typed_hand_in(exercise) : collector.collect(path).map_error(named);
        if (!found) {
            terminal.complain(found.error());
            gathered.exit = Exit::bad_input;
            continue;
        }
        for (const Message& warning : warnings_of(*found)) {
            gathered.warnings.push_back(named({warning}));
        }
        for (marking::Submission& work : found->works) {
            if (const marking::HandIn hand_in = hand_in_of(work); hand_in.unreadable) {
                terminal.complain(in_file(hand_in.file, *hand_in.fault));
                gathered.exit = Exit::bad_input;
            }
            gathered.works.push_back(std::move(work));
        }
    }
    marking::Sharing all{std::move(gathered.works)};
    add_portfolios(all, exercise, std::move(collector.portfolios),
                   static_cast<int>(marking::limits::entries * paths.size()));
    gathered.works = std::move(all.works);
    for (const Message& note : all.notes) {
        if (gathered.works.empty()) {
            terminal.complain({note});
            gathered.exit = Exit::bad_input;
        } else {
            gathered.warnings.push_back({note});
        }
    }
    if (const auto mismatch = mismatch_of(exercise, gathered.works)) {
        gathered.warnings.push_back({mismatch->text});
    }
    return gathered;
}

}  // namespace marelle
