#include "marking/classroom/same_code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

/// The margins inside a docstring are layout too.
void add_token(std::string& code, std::string_view token) {
    const bool is_long = token.starts_with("\"\"\"") || token.starts_with("'''");
    for (const std::string_view part : is_long ? words_of(token) : std::vector{token}) {
        code += part;
        code += ' ';
    }
}

/// The model answer in each language, if it is one that anybody can look up.
std::vector<std::string> plain_models(const Exercise& exercise) {
    if (!exercise.is_built_in) {
        return {};
    }
    return {plain_code(main_source(exercise, Language::french, Edition::solution)) + '\n',
            plain_code(main_source(exercise, Language::english, Edition::solution)) + '\n'};
}

bool holds_any(const Row& row, const std::vector<std::string>& models) {
    const std::string code = row.code + '\n';
    return std::any_of(models.begin(), models.end(), [&code](const std::string& model) {
        return code.find(model) != std::string::npos;
    });
}

}  // namespace

std::string plain_code(std::string_view source) {
    std::string code;
    std::vector<std::size_t> margins;
    for (const PythonLine& line : python_lines(source)) {
        std::erase_if(margins, [&line](std::size_t outer) { return outer >= line.margin; });
        code += '\n' + std::to_string(margins.size()) + ' ';
        margins.push_back(line.margin);
        for (const PythonToken& token : line.tokens) {
            add_token(code, token.text);
        }
    }
    return code;
}

std::string own_code(const Exercise& exercise, const Submission& work, std::string_view path) {
    const Outline* main = work.file_at(path);
    if (main == nullptr || main->is_untouched) {
        return "";
    }
    std::string code = plain_code(main->text);
    for (const Outline& file : work.files) {
        code += main->uses(file) && !file.is_untouched ? plain_code(file.text) : "";
    }
    // A starter with the pupil's name in a comment is still the starter.
    std::vector<TextFile> starters;
    for (const Language language : {Language::english, Language::french}) {
        starters.push_back({"", main_source(exercise, language, Edition::starter)});
    }
    const auto is_it = [&code](const TextFile& file) { return plain_code(file.text) == code; };
    return std::any_of(starters.begin(), starters.end(), is_it) ? "" : code;
}

std::vector<std::vector<const Row*>> same_code_groups(const Classroom& room) {
    std::map<std::string_view, std::size_t> ranks;
    std::vector<std::vector<const Row*>> groups;
    for (const Row& row : room.rows) {
        if (!row.code.empty()) {
            const std::size_t rank = ranks.try_emplace(row.code, groups.size()).first->second;
            groups.resize(ranks.size());
            groups[rank].push_back(&row);
        }
    }
    std::erase_if(groups, [](const std::vector<const Row*>& group) { return group.size() < 2; });
    return groups;
}

bool is_model_answer(const Classroom& room, const Row& row) {
    return !row.code.empty() && holds_any(row, plain_models(*room.exercise));
}

std::set<int> model_answer_rows(const Classroom& room) {
    const std::vector<std::string> models = plain_models(*room.exercise);
    std::set<int> numbers;
    for (const Row& row : room.rows) {
        if (holds_any(row, models)) {
            numbers.insert(row.number);
        }
    }
    return numbers;
}

std::vector<std::string> same_as(const Classroom& room, const Row& row) {
    std::vector<std::string> names;
    for (const Row& other : room.rows) {
        if (other.number != row.number && !row.code.empty() && other.code == row.code) {
            names.push_back(other.name);
        }
    }
    return names;
}

}  // namespace marelle::marking
