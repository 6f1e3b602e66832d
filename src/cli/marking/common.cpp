#include "cli/marking/common.hpp"

#include <filesystem>

#include "cli/commands.hpp"
#include "marking/exercises/load.hpp"
#include "protocol/workshop/workshop.hpp"
#include "system/collect.hpp"
#include "system/files.hpp"

namespace marelle::cli {

Result<marking::Exercise> exercise_named(const std::string& name) {
    const std::vector<std::string> names = marking::built_in_names();
    const bool is_built_in = std::find(names.begin(), names.end(), name) != names.end();
    std::error_code error;
    if (!is_built_in && !std::filesystem::exists(name, error)) {
        return fail(Message("exercise.unknown").with("name", name));
    }
    const marking::Services& services = protocol::game_services();
    return (is_built_in ? marking::built_in_exercise(name, services)
                        : marking::read_exercise(name, services))
        .map_error([&name](const Error& fault) { return in_file(name, fault); });
}

Result<Bench> bench_for(const marking::Exercise& exercise, const std::string& name,
                        const Arguments& arguments) {
    const marking::Isolation isolation =
        arguments.has("no-sandbox") ? marking::Isolation::none : marking::Isolation::bubblewrap;
    return marking::Sandbox::open(isolation).and_then([&](const marking::Sandbox& sandbox) {
        return prepare(exercise, sandbox)
            .and_then([&](const marking::SharedSuite& suite) {
                // The check lists the flaws itself.
                const Result<void> sound =
                    arguments.has("check") ? Result<void>() : check_soundness(*suite);
                return sound.map([&suite] { return suite; });
            })
            .map([&](const marking::SharedSuite& suite) {
                return Bench{sandbox, suite};
            })
            .map_error([&](const Error& fault) { return in_file(name, fault); });
    });
}

std::vector<Command> marking_commands() {
    static const std::string name = marking::built_in_names().front();
    static const std::string handing_out = "marelle exercise " + name + " handout --lang fr";
    static const std::string marking_them = "marelle mark " + name + " hand-ins/ --csv class.csv";
    return {{"exercise",
             "command.exercise",
             "[EXERCISE] [DIR]",
             {{"list", "", "option.exercise.list"},
              {"solution", "", "option.exercise.solution"},
              {"check", "", "option.exercise.check"},
              {"no-sandbox", "", "option.no-sandbox"}},
             handing_out,
             run_exercise},
            {"mark",
             "command.mark",
             "EXERCISE PATH…",
             {{"names", "LIST", "mark.option.names"},
              {"out-of", "N", "option.out-of"},
              {"feedback", "DIR", "option.feedback"},
              {"csv", "OUT.csv", "option.csv"},
              {"commas", "", "option.commas"},
              {"no-sandbox", "", "option.no-sandbox"}},
             marking_them,
             run_mark}};
}

}  // namespace marelle::cli
