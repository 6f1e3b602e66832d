#pragma once

#include <map>
#include <string>
#include <vector>

#include "marking/hand_ins/sharing.hpp"
#include "marking/term/work_file.hpp"

namespace marelle::marking {

/// Finds hand-ins on the disk. Links inside a folder are not followed, since they could lead to
/// anyone's files.
class Collector {
public:
    explicit Collector(const Exercise& exercise) : exercise_(exercise) {}

    /// Those at `path`: a Python file, a zip or a folder. Each `origin` starts with `path`.
    Result<Sharing> collect(const std::string& path);

    /// The work files that `collect` met. They wait, since one pupil's may be at several paths.
    std::vector<Portfolio> portfolios;

private:
    Sharing collect_file(const std::string& path);
    WorkFiles set_work_files_aside(const std::string& folder, std::vector<Entry>& entries);

    const Exercise& exercise_;
    /// The files of each folder in which one was named, so that `*.py` reads them only once.
    std::map<std::string, Outlines> neighbours_;
};

/// The file at `path`, or those of that folder or zip. Each entry's path starts with `path`.
Result<std::vector<Entry>> read_entries(const std::string& path);

/// The exercise at `path`: a Python file, or a folder or a zip that holds one.
Result<Exercise> read_exercise(const std::string& path, const Services& services);

}  // namespace marelle::marking
