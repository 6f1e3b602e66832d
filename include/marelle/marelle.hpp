#pragma once

/// The whole public library. docs/library.md is its guide.

#include "marelle/binero.hpp"
#include "marelle/binero_classroom.hpp"
#include "marelle/cheese.hpp"
#include "marelle/maze.hpp"
