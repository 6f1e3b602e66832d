#pragma once

// What the games of all.hpp give the program. The engine never includes this.
#include "games/binero/terminal/plug.hpp"
#include "games/cheese/terminal/plug.hpp"
#include "games/maze/terminal/plug.hpp"
