#pragma once

#include <string>
#include <vector>

#include "marking/hand_ins/outline.hpp"

/// Finds a pupil's written answers among their files.
namespace marelle::marking {

/// True for a `.txt` that is called after answers, or that has their headings and is not code.
bool holds_answers(const Outline& file);

/// The files that do, apart from the exercise's own.
std::vector<const Outline*> answer_files(const Exercise& exercise, const Outlines& files);

/// The text of such a file, in UTF-8.
Result<std::string> answers_text(const Outline& file);

/// An answer for each question, empty if there is none. Where files disagree, it has each one's
/// under its path. A file that cannot be read gives its path and the cause.
std::vector<std::string> answers_in(const Exercise& exercise, const Outlines& files,
                                    Language language);

}  // namespace marelle::marking
