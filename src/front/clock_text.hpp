#pragma once

#include <cstdint>
#include <string>

namespace marelle {

/// A duration as `m:ss`, or `h:mm:ss`.
std::string clock_text(std::int64_t milliseconds);

}  // namespace marelle
