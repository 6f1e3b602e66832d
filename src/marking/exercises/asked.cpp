#include "marking/exercises/asked.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

Names words_of_prose(std::string_view markdown) {
    std::string prose;
    bool is_code = false;
    for (const std::string_view line : split(markdown, '\n')) {
        const std::string_view bare = trim(line);
        if (bare.starts_with("```") || bare.starts_with("~~~")) {
            is_code = !is_code;
        } else if (!is_code && !bare.starts_with("assert ")) {
            prose += lower_case(line) + '\n';
        }
    }
    return words_in(prose);
}

}  // namespace

Asked asked_by(const Exercise& exercise) {
    const Wording& statement = exercise.statement;
    const Names french = words_of_prose(statement.french);
    const Names english = words_of_prose(statement.english);
    const auto says = [&](std::string_view choices) {
        const std::vector<std::string_view> words = split(choices, ' ');
        return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
            return french.contains(word) || english.contains(word);
        });
    };
    // In French, "comment" only means "how".
    const bool says_comment = english.contains("comment") && !french.contains("comment");
    return {.docstrings = says("docstring docstrings"),
            .tests = exercise.kind == ExerciseKind::test ||
                     says("assert assertion assertions doctest doctests"),
            .comments = says_comment ||
                        says("comments commente commentez commenter commentaire commentaires")};
}

}  // namespace marelle::marking
