#pragma once

#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// What pupils are to write besides right functions.
struct Asked {
    bool docstrings = false;
    bool tests = false;
    bool comments = false;
};

/// What the statement speaks of, in either language, outside its blocks of code.
Asked asked_by(const Exercise& exercise);

}  // namespace marelle::marking
