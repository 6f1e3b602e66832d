#include "marking/hand_ins/answers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/exercises/questions.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

std::vector<std::string> answers_of_file(const Exercise& exercise, const Outline& file,
                                         Language language) {
    const Result<std::string> text = answers_text(file);
    if (text) {
        return read_answers(exercise, *text);
    }
    const Message cause =
        Message("marking.remark").with("name", file.path).with("rule", text.error().message);
    std::vector<std::string> causes(exercise.questions.size(), cause.text(language));
    return causes;
}

/// One text from the different answers to a question, each with the path of its file.
std::string side_by_side(const std::vector<TextFile>& versions) {
    std::string text;
    for (const TextFile& version : versions) {
        text += versions.size() > 1 ? '[' + version.path + "]\n" : "";
        text += version.text + "\n\n";
    }
    return std::string(trim(text));
}

}  // namespace

Result<std::string> answers_text(const Outline& file) {
    if (const std::optional<Error>& fault = file.data ? file.data->fault : file.fault) {
        return fail(*fault);
    }
    return decode_python(file.data ? file.data->bytes : file.text);
}

bool holds_answers(const Outline& file) {
    if (extension_of(file.path) != ".txt") {
        return false;
    }
    const Words words = name_words(stem_of(file.path));
    const auto names_them = [](const std::string& word) {
        return is_among(word, "reponses reponse answers");
    };
    return std::any_of(words.begin(), words.end(), names_them) ||
           (!file.is_python && has_answer_heading(answers_text(file).value_or("")));
}

std::vector<const Outline*> answer_files(const Exercise& exercise, const Outlines& files) {
    std::vector<const Outline*> found;
    for (const Outline& file : files) {
        const auto is_it = [&file](const GivenFile& given) {
            return base_name(given.path) == base_name(file.path);
        };
        if (!exercise.questions.empty() && holds_answers(file) &&
            std::none_of(exercise.given.begin(), exercise.given.end(), is_it)) {
            found.push_back(&file);
        }
    }
    return found;
}

std::vector<std::string> answers_in(const Exercise& exercise, const Outlines& files,
                                    Language language) {
    std::vector<std::vector<TextFile>> versions(exercise.questions.size());
    for (const Outline* file : answer_files(exercise, files)) {
        const std::vector<std::string> answers = answers_of_file(exercise, *file, language);
        for (std::size_t rank = 0; rank < answers.size(); ++rank) {
            const auto is_same = [&](const TextFile& other) { return other.text == answers[rank]; };
            if (!answers[rank].empty() &&
                std::none_of(versions[rank].begin(), versions[rank].end(), is_same)) {
                versions[rank].push_back({file->path, answers[rank]});
            }
        }
    }
    std::vector<std::string> answers(versions.size());
    std::transform(versions.begin(), versions.end(), answers.begin(), side_by_side);
    return answers;
}

}  // namespace marelle::marking
