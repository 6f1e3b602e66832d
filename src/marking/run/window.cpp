#include "marking/run/window.hpp"

#include "base/text.hpp"
#include "marking/run/stops.hpp"

namespace marelle::marking {

Result<WindowReport> read_window(const Run& run) {
    std::string verdict;
    Stop stop;
    const auto take = [&](const Json& line) {
        verdict = text_member(line, "name");
        stop = read_stop(line).value_or(Stop());
    };
    return for_each_line(run, take).map([&] {
        verdict = is_among(verdict, "works same failed") ? verdict : "unjudged";
        const Message text = Message("marking.window." + verdict)
                                 .with("place", where(stop.file, stop.line, ""))
                                 .with("error", stop.text);
        return WindowReport{verdict, text, stop.cause};
    });
}

}  // namespace marelle::marking
