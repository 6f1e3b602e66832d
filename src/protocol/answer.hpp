#pragma once

#include <string>
#include <string_view>

#include "marelle/result.hpp"

namespace marelle::protocol {

/// Answers one JSON request of the page with one JSON reply. web/src/engine/protocol.ts describes
/// both. A request that is malformed in any way gets a `failure`.
std::string answer(std::string_view request, const Progress& progress = {});

}  // namespace marelle::protocol
