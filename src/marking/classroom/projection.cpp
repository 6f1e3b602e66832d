#include "marking/classroom/projection.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view pythons_words =
    "True False None ArithmeticError AssertionError AttributeError EOFError Exception "
    "FileNotFoundError ImportError IndentationError IndexError KeyError MemoryError "
    "ModuleNotFoundError NameError NotImplementedError OSError OverflowError PermissionError "
    "RecursionError RuntimeError StopIteration SyntaxError TabError TypeError UnboundLocalError "
    "ValueError ZeroDivisionError";

/// The runs of letters, and of any sign outside ASCII. A single letter names nobody.
std::vector<std::string> long_words_in(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char byte : text) {
        if (is_ascii_letter(byte) || static_cast<unsigned char>(byte) >= 0x80) {
            words.back() += byte;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
    return words;
}

}  // namespace

Projector::Projector(const Exercise& exercise) {
    std::string text = std::string(pythons_words) + ' ' + exercise.statement.french + ' ' +
                       exercise.statement.english;
    for (const Section& section : exercise.sections) {
        text += ' ' + section.text;
    }
    const std::vector<std::string> words = long_words_in(text);
    words_.insert(words.begin(), words.end());
}

bool Projector::is_ours(std::string_view text) const {
    const std::vector<std::string> words = long_words_in(text);
    return std::all_of(words.begin(), words.end(),
                       [this](const std::string& word) { return words_.contains(word); });
}

/// Of an exception, only its kind is ever shown.
std::string Projector::our_part_of(const std::string& text) const {
    const std::string start = text.substr(0, text.find(':'));
    if (is_among(start, pythons_words)) {
        return start;
    }
    return is_ours(text) ? text : "…";
}

FunctionReport Projector::project(const FunctionReport& function) const {
    FunctionReport shown{.name = function.name,
                         .verdict = function.verdict,
                         .example = function.example,
                         .fault = function.fault};
    shown.fault.rule = function.fault.rule.with_texts(
        [this](const std::string& text) { return our_part_of(text); });
    if (shown.fault.rule.text() == "…") {
        shown.fault.rule = label_of(function.verdict);
    }
    if (!shown.example) {
        return shown;
    }
    Example& example = *shown.example;
    example.output.clear();
    if (example.dialogue) {
        example.dialogue.emplace();
    }
    if (example.got && !is_ours(to_python(*example.got))) {
        example.got.reset();
    }
    if (!is_ours(to_python(Value::list(example.after)))) {
        example.after.clear();
    }
    // Outside the exercise's cases, a test may pass on what the pupil's code returned.
    if (!example.group && !is_ours(python_call_of(shown) + to_python(example.call.expected))) {
        shown.example.reset();
    }
    return shown;
}

}  // namespace marelle::marking
