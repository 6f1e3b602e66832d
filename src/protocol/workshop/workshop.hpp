#pragma once

#include "front/request.hpp"
#include "marking/services.hpp"

namespace marelle::protocol {

/// What all the games offer to exercises.
const marking::Services& game_services();

/// The games' operations, then those of exercises and of marking. Unlike the games', these keep
/// what they load and what they mark from one request to the next.
const Operations& workshop_operations();

}  // namespace marelle::protocol
