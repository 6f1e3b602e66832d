#pragma once

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"

namespace marelle {

/// A program of the user's, with the user's rights, to talk with in lines over two pipes. When this
/// object ends, or its thread does in any way, so do the program and all that it has started.
class Partner {
public:
    /// Starts a program of the PATH with these words as its name and arguments; no shell reads
    /// them. Its standard error goes to the descriptor `errors`.
    static Result<std::unique_ptr<Partner>> start(std::vector<std::string> words, int errors = 2);

    Partner(const Partner&) = delete;
    Partner& operator=(const Partner&) = delete;
    ~Partner();

    /// Its next line without the ending, until the next call. Gives nothing if none came within
    /// `patience`, or if it `has_ended`. A line of over 64 KiB is cut.
    std::optional<std::string_view> hear(std::chrono::milliseconds patience);

    /// Sends a line. It never waits: what the program does not take is kept for later.
    void tell(std::string_view line);

    /// True once it has closed its output, and every line has been heard.
    bool has_ended() const { return has_ended_; }

    /// Ends it, and gives the status that a shell would: 0 unless it had failed by itself.
    int finish();

private:
    Partner() = default;

    void send_unsent();
    /// Waits for more bytes; false if there will be none in time.
    bool receive(std::chrono::steady_clock::time_point deadline);

    pid_t keeper_ = -1;
    int input_ = -1;
    int output_ = -1;
    std::string unsent_;
    std::string received_;
    /// Where the first line that has not been heard starts.
    std::size_t heard_ = 0;
    bool has_ended_ = false;
};

}  // namespace marelle
