#pragma once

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
    /// What was assumed, mended or left out to read it.
    std::vector<Error> warnings;
};

}  // namespace marelle
