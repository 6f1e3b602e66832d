#include "marking/exercises/questions.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/header.hpp"

namespace marelle::marking {
namespace {

/// The same in both languages, and unlike anything that an answer starts with.
constexpr std::string_view answer_heading = "## Question ";

/// The number that `text` starts with, such as `3` or `3b`; empty if there is none.
std::string_view question_number_in(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() &&
           (is_digit(text[length]) || (length > 0 && is_ascii_letter(text[length])))) {
        ++length;
    }
    return text.substr(0, length);
}

/// The number of the question that `line` opens, or nothing.
std::string_view number_opened_by(std::string_view line) {
    return line.starts_with(answer_heading) ? question_number_in(line.substr(answer_heading.size()))
                                            : std::string_view();
}

Result<WrittenQuestion> read_question(const Section& section) {
    Preamble preamble = preamble_of(section);
    if (!preamble.code.empty()) {
        return section.refuse(Message("exercise.only_comments"), preamble.code_line);
    }
    const Result<int> points = take_points(section, preamble.remarks);
    const auto wordings =
        points.and_then([&](int /*points*/) { return wordings_of(section, preamble.remarks); });
    if (!wordings) {
        return fail(wordings.error());
    }
    if (wordings->size() != 1 || question_number_in(section.subject) != section.subject) {
        return section.refuse(Message("exercise.question"));
    }
    return WrittenQuestion{section.subject, wordings->front(), *points};
}

/// `text` as a quotation, on short lines since Thonny wraps none.
std::string quoted_lines(std::string_view text) {
    constexpr int width = 78;
    std::string lines;
    std::string line = ">";
    for (const std::string_view word : words_of(text)) {
        const bool is_full = line != ">" && character_count(line) + character_count(word) >= width;
        if (is_full && !is_among(word, ": ; ? ! »")) {
            lines += line + '\n';
            line = ">";
        }
        line.append(" ").append(word);
    }
    return lines + line + '\n';
}

}  // namespace

Result<void> read_questions(Exercise& exercise) {
    for (const Section& section : exercise.sections) {
        if (section.kind == SectionKind::question) {
            Result<WrittenQuestion> question = read_question(section);
            if (!question) {
                return fail(question.error());
            }
            exercise.questions.push_back(std::move(*question));
        }
    }
    return {};
}

std::string write_answers(const Exercise& exercise, Language language,
                          std::span<const std::string> answers) {
    std::string text = quoted_lines(Message("exercise.answers.about").text(language));
    for (std::size_t rank = 0; rank < exercise.questions.size(); ++rank) {
        const WrittenQuestion& question = exercise.questions[rank];
        text += '\n' + std::string(answer_heading) + question.number + '\n';
        text += quoted_lines(question.text.in(language));
        const std::string_view answer = rank < answers.size() ? answers[rank] : std::string_view();
        for (const std::string_view line : split(answer, '\n')) {
            // A margin keeps a line of the answer from opening another.
            text.append(number_opened_by(line).empty() ? "" : " ").append(line).push_back('\n');
        }
    }
    return text;
}

std::vector<std::string> read_answers(const Exercise& exercise, std::string_view text) {
    const std::vector<WrittenQuestion>& questions = exercise.questions;
    if (questions.empty()) {
        return {};
    }
    const std::string blanks =
        write_answers(exercise, Language::french) + write_answers(exercise, Language::english);
    const std::vector<std::string_view> blank_lines = lines_of(blanks);
    const std::set<std::string_view> ours(blank_lines.begin(), blank_lines.end());
    std::vector<std::string> answers(questions.size());
    std::size_t rank = 0;
    for (std::string_view line : lines_of(text)) {
        const std::string_view number = number_opened_by(line);
        const auto opened =
            std::find_if(questions.begin(), questions.end(),
                         [number](const WrittenQuestion& each) { return each.number == number; });
        if (opened != questions.end()) {
            rank = static_cast<std::size_t>(opened - questions.begin());
            line = trim(line.substr(answer_heading.size() + number.size()));
        }
        const bool is_ours = line.empty() ? opened != questions.end()
                                          : line.starts_with('>') && ours.contains(trim(line));
        if (!is_ours) {
            answers[rank].append(line).push_back('\n');
        }
    }
    for (std::string& answer : answers) {
        answer = std::string(trim(answer));
    }
    return answers;
}

bool has_answer_heading(std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(text);
    return std::any_of(lines.begin(), lines.end(),
                       [](std::string_view line) { return !number_opened_by(line).empty(); });
}

}  // namespace marelle::marking
