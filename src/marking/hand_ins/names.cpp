#include "marking/hand_ins/names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view moodle_mark = "_assignsubmission";

constexpr std::string_view late_words = "final finale fini finie fin definitif définitif rendu";
constexpr std::string_view early_words =
    "old ancien ancienne vieux brouillon draft essai essais test tests backup sauvegarde copie "
    "copy";
constexpr std::string_view common_words =
    "v version bis new nouveau nouvelle dossier folder projet project tp dm nsi python py jeu game "
    "main code src sources programme fonctions functions travail work sujet enonce énoncé "
    "statement "
    "affichage display outils utils tools "
    "partie exo exercice question bonus archive archives laby takuzu binairo fromages "
    "corrige corrigé correction solution doc docs rapport report compte cr de du le la mon my";

bool names_the_exercise(const Exercise& exercise, const std::string& word) {
    const std::vector<std::string> words = name_words(exercise.module + ' ' + exercise.game);
    return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

std::vector<std::string> name_words(std::string_view name) {
    std::vector<std::string> words;
    bool in_word = false;
    for (const char character : lower_case(name)) {
        const bool is_accented = static_cast<unsigned char>(character) >= 0x80;
        const bool counts = is_ascii_letter(character) || is_accented || is_digit(character);
        if (counts && in_word && is_digit(character) == is_digit(words.back().back())) {
            words.back() += character;
        } else if (counts) {
            words.emplace_back(1, character);
        }
        in_word = counts;
    }
    return words;
}

bool is_numbered_copy(std::string_view stem) {
    const std::size_t open = stem.rfind('(');
    return open != std::string_view::npos && stem.ends_with(')') &&
           to_integer(stem.substr(open + 1, stem.size() - open - 2)).has_value();
}

bool ends_in_bare_number(std::string_view stem) {
    const std::vector<std::string> words = name_words(stem);
    return words.size() > 1 && is_digit(stem.back()) &&
           !is_among(words[words.size() - 2], "v version");
}

std::string owner_in(const Exercise& exercise, std::string_view name) {
    const std::vector<std::string> words =
        name_words(is_numbered_copy(name) ? name.substr(0, name.rfind('(')) : name);
    std::string owner;
    bool follows_common_word = false;
    for (const std::string& word : words) {
        // The number of `v2` is a version's, and that of `eleve2` a pupil's.
        const bool is_common = is_digit(word.front())
                                   ? follows_common_word
                                   : names_the_exercise(exercise, word) ||
                                         is_among(word, common_words) ||
                                         is_among(word, late_words) || is_among(word, early_words);
        if (!is_common) {
            owner += (owner.empty() ? "" : " ") + word;
        }
        follows_common_word = is_common;
    }
    return owner;
}

std::tuple<int, int, std::int64_t> version_of(std::string_view path) {
    int lateness = 0;
    std::int64_t number = 0;
    for (const std::string& word : name_words(path)) {
        lateness += int{is_among(word, late_words)} - int{is_among(word, early_words)};
        number = to_integer(word).value_or(number);
    }
    const auto depth = static_cast<int>(std::count(path.begin(), path.end(), '/'));
    return {lateness, -depth, number};
}

bool is_from_moodle(std::string_view name) {
    return name.find(moodle_mark) != std::string_view::npos;
}

std::string without_moodle_suffix(std::string_view name) {
    if (!is_from_moodle(name)) {
        return std::string(name);
    }
    const std::string_view with_number = name.substr(0, name.find(moodle_mark));
    return std::string(with_number.substr(0, with_number.rfind('_')));
}

std::string in_one_moodle_folder(std::string_view path) {
    if (!is_from_moodle(path)) {
        return std::string(path);
    }
    // After the mark comes `_file/`, `_file_/`, `_onlinetext/`, or `_file_` and the file's name.
    const std::size_t kind = path.find(moodle_mark) + moodle_mark.size();
    const std::size_t end = path.find_first_of("_/", kind + 1);
    if (end == std::string_view::npos || path[kind] != '_') {
        return std::string(path);
    }
    const std::string_view rest = path.substr(end + 1);
    return std::string(path.substr(0, kind)) + (rest.starts_with('/') ? "" : "/") +
           std::string(rest);
}

}  // namespace marelle::marking
