#pragma once

#include <optional>
#include <string>

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// What a teacher reads beside the figure of a question.
struct Written {
    std::string question;
    /// The pupil's words, or a sentence saying that there are none.
    std::string answer;
};

/// Nothing for a criterion that is not one of the exercise's questions.
std::optional<Written> written_for(const Classroom& room, const Row& row,
                                   const Criterion& criterion, Language language);

}  // namespace marelle::marking
