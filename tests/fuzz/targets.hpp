#pragma once

#include <span>
#include <string_view>

/// What the fuzzer runs. A target takes any bytes, and aborts if the engine breaks a promise.
namespace marelle::fuzz {

struct Target {
    /// Also the name of its folder in corpus/.
    std::string_view name;
    void (*run)(std::string_view bytes);
};

std::span<const Target> targets();

}  // namespace marelle::fuzz
