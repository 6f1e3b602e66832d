#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "marelle/result.hpp"

namespace marelle {

/// One puzzle of a file, or what is wrong with it. A bad one does not hide those after it.
template <class T>
struct Found {
    /// Its variable's name or its title; may be empty.
    std::string name;
    Result<T> value;
    std::vector<Error> warnings;
};

/// Takes the puzzles of a file one at a time. Returning false stops the reading.
template <class T>
using Sink = std::function<bool(Found<T>)>;

/// The first puzzle that `read(sink)` finds.
template <class T, class Read>
Result<T> first_found(const Read& read) {
    std::optional<Result<T>> first;
    const Result<void> outcome = read([&first](Found<T> found) {
        first = std::move(found.value);
        return false;
    });
    if (!outcome) {
        return fail(outcome.error());
    }
    return std::move(*first);
}

}  // namespace marelle
