#pragma once

#include <map>
#include <string>
#include <vector>

#include "marking/hand_ins/sharing.hpp"

namespace marelle::marking {

/// Finds hand-ins on the disk. Links inside a folder are not followed, since they could lead to
/// anyone's files.
class Collector {
public:
    explicit Collector(const Exercise& exercise) : exercise_(exercise) {}

    /// Those at `path`: a Python file, a zip or a folder. Each `origin` starts with `path`.
    Result<Sharing> collect(const std::string& path);

private:
    Sharing collect_file(const std::string& path);

    const Exercise& exercise_;
    /// The files of each folder in which one was named, so that `*.py` reads them only once.
    std::map<std::string, Outlines> neighbours_;
};

/// The exercise at `path`: a Python file, or a folder or a zip that holds one.
Result<Exercise> read_exercise(const std::string& path, const Services& services);

}  // namespace marelle::marking
