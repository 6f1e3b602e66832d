#pragma once

#include <filesystem>
#include <functional>

#include "marelle/result.hpp"

namespace marelle {

/// `$XDG_STATE_HOME/marelle`, where games are kept. Empty for a user with no home.
std::filesystem::path state_folder();

/// Makes that folder, and runs `change` while no other Marelle is changing it.
Result<void> change_state(const std::function<Result<void>()>& change);

}  // namespace marelle
