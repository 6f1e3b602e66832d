#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/exercises/exercise.hpp"

/// The questions that pupils answer in words, and the text file that holds their answers.
namespace marelle::marking {

inline constexpr std::string_view answers_file = "reponses.txt";

/// Sets the questions, from their sections.
Result<void> read_questions(Exercise& exercise);

/// The file with each question, followed by the answer of the same rank if there is one.
std::string write_answers(const Exercise& exercise, Language language,
                          std::span<const std::string> answers = {});

/// An answer for each question, from a file of either language. No line of the pupil's is left
/// out: those above the first heading go with the first question.
std::vector<std::string> read_answers(const Exercise& exercise, std::string_view text);

/// True if a line of `text` opens an answer, to whatever question.
bool has_answer_heading(std::string_view text);

}  // namespace marelle::marking
