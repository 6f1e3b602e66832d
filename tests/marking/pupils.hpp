#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace marelle::marking {

/// One of the files of tests/marking/pupils.
struct Pupil {
    std::string name;
    /// `function=verdict` for each function that is not right, or `error`.
    std::string expected;
    std::string source;
};

/// The pupils of `game`. The first is right.
inline std::vector<Pupil> pupils_of(const std::string& game) {
    std::ifstream file(MARELLE_SOURCE_DIR "/tests/marking/pupils/" + game + ".txt");
    std::vector<Pupil> pupils;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("=== ")) {
            const std::size_t colon = line.find(':');
            pupils.push_back(
                {line.substr(4, colon - 4), std::string(trim(line.substr(colon + 1)))});
        } else if (!pupils.empty()) {
            pupils.back().source += line == "..." ? pupils.front().source : line + '\n';
        }
    }
    return pupils;
}

inline Pupil pupil_named(const std::string& game, const std::string& name) {
    for (const Pupil& pupil : pupils_of(game)) {
        if (pupil.name == name) {
            return pupil;
        }
    }
    throw std::invalid_argument(name);
}

}  // namespace marelle::marking
