#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "marelle/found.hpp"
#include "reading/input.hpp"

namespace marelle {

/// Takes the puzzles of a file one at a time. Returning false stops the reading.
template <class T>
using Sink = std::function<bool(Found<T>)>;

/// Hands the puzzles of a file to a sink. It fails if the file holds none, or cannot be read to its
/// end.
template <class T>
using Reader = std::function<Result<void>(Input&, const Sink<T>&)>;

/// A sink that passes each puzzle on to `sink`, through `convert(From) -> Result<To>`.
template <class From, class To, class Convert>
Sink<From> passing_to(const Sink<To>& sink, Convert convert) {
    return [&sink, convert](Found<From> found) {
        return sink({std::move(found.name), std::move(found.value).and_then(convert),
                     std::move(found.warnings)});
    };
}

/// The puzzles of a file, up to `most` of them, then the fault that ended the reading if there is
/// one. It is never empty.
template <class T>
std::vector<Found<T>> find_in(std::string_view content, const Reader<T>& read,
                              std::size_t most = SIZE_MAX) {
    std::vector<Found<T>> all;
    Input input = Input::over(content);
    const Result<void> outcome = read(input, [&](Found<T> found) {
        all.push_back(std::move(found));
        return all.size() < most;
    });
    if (!outcome) {
        all.push_back({"", fail(outcome.error())});
    }
    return all;
}

/// The first puzzle of a file, or what is wrong with it.
template <class T>
Found<T> first_in(std::string_view content, const Reader<T>& read) {
    return std::move(find_in(content, read, 1).front());
}

}  // namespace marelle
