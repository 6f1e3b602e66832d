#pragma once

#include <chrono>
#include <optional>

#include "screen/page.hpp"

namespace marelle::screen {

using Milliseconds = std::chrono::milliseconds;

/// A whole terminal: the real one, or that of a test.
class Display {
public:
    virtual ~Display() = default;

    /// Its size and what it can show. The language is not its business.
    virtual Look look() const = 0;

    /// Shows `window`. With `takes_mouse`, clicks come as keys.
    virtual void show(const Canvas& window, bool takes_mouse) = 0;

    /// The next key, or nothing if none came within `wait` or a signal did. A click gives its place
    /// in the window, and a new size is the key `resize`.
    virtual std::optional<Key> read(Milliseconds wait) = 0;

    /// True after Ctrl-C or a hang-up: no key will come any more.
    virtual bool is_closed() const = 0;
};

}  // namespace marelle::screen
