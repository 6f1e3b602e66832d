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

/// `text` with an apostrophe before what would start a formula, at its start or after a separator
/// that another locale would split at. A sign that nothing follows is no formula.
std::string without_formula(std::string_view text) {
    std::string guarded;
    const std::size_t start = text.find_first_not_of(" \t\n");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool opens = at == start || (at > start && contains(",;", text[at - 1]));
        if (opens && contains("=+-@", text[at]) && at + 1 < text.size()) {
            guarded += '\'';
        }
        guarded += text[at];
    }
    return guarded;
}

}  // namespace

void Spreadsheet::add(std::string_view text) {
    const std::string cell = without_formula(printable(text));
    add_trusted(looks_like_a_value(text) && !trim(cell).starts_with('\'') ? '\'' + cell : cell);
}

void Spreadsheet::add_copy(std::string_view cell) {
    add_trusted(without_formula(cell));
}

void Spreadsheet::add_trusted(std::string_view text) {
    text_ += '"' + replace_all(std::string(text), "\"", "\"\"") + '"' + separator_;
}

void Spreadsheet::add_number(std::string_view number) {
    text_ += replace_all(std::string(number), ".", separator_ == ';' ? "," : ".") + separator_;
}

}  // namespace marelle::marking
