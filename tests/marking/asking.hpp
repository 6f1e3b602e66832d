#pragma once

#include "marking/fixtures.hpp"
#include "protocol/answer.hpp"

/// The workshop's operations, with the sandbox in the place of the page's Python.
namespace marelle::marking {

inline Json ask(const std::string& operation, Json request = Json::object()) {
    request["op"] = operation;
    return Json::parse(protocol::answer(protocol::workshop_operations(), request.dump()));
}

/// Runs the jobs of a work, and gives the last reply to `take`.
inline Json finish(const Json& work) {
    const std::string program = ask("setup")["harness"];
    Json reply = Json::object();
    for (Json job = ask("job", work)["job"]; !job.is_null() && reply.empty();
         job = ask("job", work)["job"]) {
        const ChildRun run = sandbox().run(program, job.get<std::string>()).value();
        reply = ask("take", {{"number", work["number"]},
                             {"output", run.output},
                             {"tries", run.tries},
                             {"cutoff", run.cutoff == Cutoff::slow ? "slow" : "none"}});
    }
    return reply;
}

}  // namespace marelle::marking
