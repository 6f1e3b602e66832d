#include "marking/report/spreadsheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// True for a word that a spreadsheet accepts in a number or a date.
bool may_be_in_a_date(const std::string& word) {
    constexpr std::string_view words =
        "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre "
        "decembre janv fev fevr avr juil sept january february march april "
        "may june july august september october november december jan feb mar apr jun jul aug sep "
        "oct nov dec e er am pm €";
    return is_digit(word.front()) || is_among(word, words);
}

/// True for a name such as `007`, `3-12`, `Mars 12` or `Vrai`, which would not stay text.
bool looks_like_a_value(std::string_view text) {
    const std::vector<std::string> words = name_words(text);
    return is_among(lower_case(text), "vrai faux true false") ||
           (has_any(text, "0123456789") &&
            std::all_of(words.begin(), words.end(), may_be_in_a_date));
}

/// A cell that a spreadsheet keeps as text. An apostrophe goes before what would start a formula,
/// here or after a separator that another locale would split at, and before what looks like a
/// value.
std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    if (looks_like_a_value(text) && !made_of(trim(text).substr(0, 1), "=+-@")) {
        cell += '\'';
    }
    bool at_start = true;
    char previous = ';';
    for (const char character : printable(text)) {
        const bool starts_formula = contains("=+-@", character);
        if (starts_formula && (at_start || previous == ',' || previous == ';')) {
            cell += '\'';
        }
        cell += character == '"' ? "\"\"" : std::string(1, character);
        at_start = at_start && character == ' ';
        previous = character;
    }
    return cell + '"';
}

}  // namespace

void Spreadsheet::add(std::string_view text) {
    text_ += text_cell(text) + separator_;
}

void Spreadsheet::add_number(std::string_view number) {
    text_ += replace_all(std::string(number), ".", separator_ == ';' ? "," : ".") + separator_;
}

}  // namespace marelle::marking
