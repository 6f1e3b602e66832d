// The page's way into the engine. web/src/engine/worker.ts is the other side.

#include <emscripten.h>

#include <cstddef>
#include <string>

#include "protocol/answer.hpp"
#include "protocol/workshop/workshop.hpp"

EM_JS(void, report_progress, (double done), { Module["onProgress"](done); })

namespace {

std::string& request() {
    static std::string text;
    return text;
}

}  // namespace

extern "C" {

/// Makes room for a request of `size` bytes of UTF-8, which the caller then writes there.
char* request_buffer(std::size_t size) {
    request().resize(size);
    return request().data();
}

/// Answers the request in the buffer. The reply lasts until the next call.
const char* answer_request() {
    static std::string reply;
    // Work is never stopped from here: a busy worker hears nothing, so the page ends it instead.
    reply = marelle::protocol::answer(marelle::protocol::MARELLE_OPERATIONS(), request(),
                                      [](double done) {
                                          report_progress(done);
                                          return true;
                                      });
    return reply.c_str();
}
}
