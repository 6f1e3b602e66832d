#include "marking/exercises/asked.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

/// `prose` without the mentions that ask for nothing: "no docstring", or an example's assertion.
std::string without_idle_mentions(std::string prose) {
    prose = replace_all(replace_all(prose, "`assert ", "`"), "`assert(", "`(");
    prose = replace_all(prose, "`", "");
    for (const std::string_view denial :
         split(" no | without | sans | aucun | aucune | pas de | pas d'| besoin de | besoin d'",
               '|')) {
        prose = replace_all(prose, denial, " no_");
    }
    return prose;
}

Names words_of_prose(std::string_view markdown) {
    std::string prose = " ";
    bool is_code = false;
    for (const std::string_view line : split(markdown, '\n')) {
        const std::string_view bare = trim(line);
        if (bare.starts_with("```") || bare.starts_with("~~~")) {
            is_code = !is_code;
        } else if (!is_code && !bare.starts_with("assert ")) {
            prose += lower_case(plain_punctuation(std::string(bare))) + ' ';
        }
    }
    return words_in(without_idle_mentions(prose));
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
