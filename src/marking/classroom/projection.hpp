#pragma once

#include <set>
#include <string>

#include "marking/report/report.hpp"

namespace marelle::marking {

/// Makes a fault fit to show to a whole class. A pupil's program can put anything in an error or a
/// result, such as a path with their name, so a text only stays if the exercise has all its words.
class Projector {
public:
    explicit Projector(const Exercise& exercise);

    FunctionReport project(const FunctionReport& function) const;

private:
    bool is_ours(std::string_view text) const;
    std::string our_part_of(const std::string& text) const;

    std::set<std::string, std::less<>> words_;
};

}  // namespace marelle::marking
