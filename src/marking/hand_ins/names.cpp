#include "marking/hand_ins/names.hpp"

#include <algorithm>
#include <span>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view late_words = "final finale fini finie fin definitif rendu";
constexpr std::string_view early_words =
    "old ancien ancienne vieux brouillon draft essai essais test tests backup sauvegarde copie "
    "copy";
/// The number after one of these is not a pupil's.
constexpr std::string_view step_words =
    "v version essai tentative attempt seance session semaine etape partie part exo exercice "
    "question tp dm";
constexpr std::string_view common_words =
    "bis new nouveau nouvelle dossier folder projet project devoir nsi python py jeu game main "
    "code "
    "src sources programme fonctions functions travail work sujet enonce statement affichage "
    "display interface outils utils tools bonus archive archives laby takuzu binairo "
    "fromages corrige correction solution doc docs rapport report compte cr fiches sheets feedback";
/// Those of the words above that are people's names too.
constexpr std::string_view surname_words =
    "main nouveau nouvelle ancien vieux fin rendu code jeu game compte bonus";
constexpr std::string_view group_words =
    "groupe group gr grp classe class premiere terminale tnsi eleves pupils rendus copies devoirs "
    "export submissions downloads telechargements lundi mardi mercredi jeudi vendredi";

struct Token {
    std::string word;
    std::size_t start = 0;
    std::size_t end = 0;

    bool is_number() const { return is_digit(word.front()); }
};

std::vector<Token> tokens_of(std::string_view name) {
    const auto is_letter = [](char byte) {
        return is_ascii_letter(byte) || static_cast<unsigned char>(byte) >= 0x80;
    };
    std::vector<Token> tokens;
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size(); ++end) {
            if (is_digit(name[start]) ? !is_digit(name[end]) : !is_letter(name[end])) {
                break;
            }
        }
        const std::string_view text = name.substr(start, end - start);
        std::string word = is_ascii(text) ? lower_case(text) : replace_all(folded(text), "œ", "oe");
        if (!word.empty()) {
            tokens.push_back({std::move(word), start, end});
        }
    }
    return tokens;
}

/// The date that `tokens` start with, as `date_in` gives it, and how many of them it takes.
std::pair<std::int64_t, std::size_t> leading_date(std::span<const Token> tokens) {
    std::vector<std::int64_t> parts;
    while (parts.size() < std::min<std::size_t>(tokens.size(), 6) &&
           tokens[parts.size()].is_number() &&
           tokens[parts.size()].word.size() <= (parts.size() < 3 ? 4 : 2)) {
        parts.push_back(*to_integer(tokens[parts.size()].word));
    }
    const std::size_t length = parts.size();
    parts.resize(6);
    if (parts[2] > parts[0] && parts[2] > 31) {
        std::swap(parts[0], parts[2]);
    }
    if (parts[0] / 100 != 20 || parts[1] < 1 || parts[1] > 12 || parts[2] < 1 || parts[2] > 31) {
        return {0, 0};
    }
    std::int64_t date = 0;
    for (const std::int64_t part : parts) {
        date = date * 100 + part;
    }
    return {date, length};
}

bool is_common(const Words& file_words, const std::string& word) {
    return is_among(word, common_words) || is_among(word, late_words) ||
           is_among(word, early_words) || is_among(word, step_words) ||
           std::find(file_words.begin(), file_words.end(), word) != file_words.end();
}

/// True for the `Main` of `Léo Main` and of `MAIN Léo`, but not of `Main_leo` or `leo_main`.
bool is_written_as_surname(std::string_view text, const Token& token) {
    const char letter = text[token.start == 0 ? token.end - 1 : token.start];
    return is_also_surname(token.word) && letter >= 'A' && letter <= 'Z';
}

}  // namespace

Words name_words(std::string_view name) {
    Words words;
    for (Token& token : tokens_of(plain_punctuation(std::string(name)))) {
        words.push_back(std::move(token.word));
    }
    return words;
}

bool is_link_word(std::string_view word) {
    return is_among(word, "de du le la mon my et and avec");
}

bool is_also_surname(std::string_view word) {
    return is_among(word, surname_words);
}

std::string joined(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

bool is_numbered_copy(std::string_view name) {
    const std::size_t open = name.rfind('(');
    return open != std::string_view::npos && name.ends_with(')') &&
           to_integer(name.substr(open + 1, name.size() - open - 2)).has_value();
}

bool ends_in_bare_number(std::string_view name) {
    const Words words = name_words(name);
    return words.size() > 1 && is_digit(name.back()) && date_in(name) == 0 &&
           !is_among(words[words.size() - 2], step_words);
}

Owner owner_in(const Exercise& exercise, std::string_view name) {
    const std::string text = plain_punctuation(
        std::string(name.substr(0, is_numbered_copy(name) ? name.rfind('(') : name.size())));
    const Words file_words = name_words(exercise.module + ' ' + exercise.game + ' ' +
                                        std::string(stem_of(exercise.window)));
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<Token> kept;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool is_step =
            at > 0 && tokens[at].is_number() && is_among(tokens[at - 1].word, step_words);
        if (const std::size_t length = leading_date(std::span(tokens).subspan(at)).second) {
            at += length - 1;
        } else if (is_written_as_surname(text, tokens[at]) ||
                   (!is_step && !is_common(file_words, tokens[at].word))) {
            kept.push_back(tokens[at]);
        }
    }
    // `mon jeu 2` is no one's, but `Le My` and `42` are someone's.
    const auto is_telling = [](const Token& each) {
        return !each.is_number() && !is_link_word(each.word) && !is_also_surname(each.word);
    };
    const auto is_word = [](const Token& each) { return is_also_surname(each.word); };
    const bool has_common =
        kept.size() < tokens.size() || std::any_of(kept.begin(), kept.end(), is_word);
    if (kept.empty() || (has_common && std::none_of(kept.begin(), kept.end(), is_telling))) {
        return {};
    }
    Owner owner{.text = text.substr(kept.front().start, kept.back().end - kept.front().start)};
    for (Token& token : kept) {
        owner.words.push_back(std::move(token.word));
    }
    std::sort(owner.words.begin(), owner.words.end());
    return owner;
}

bool is_personal(const Exercise& exercise, std::string_view name) {
    const Words words = owner_in(exercise, name).words;
    const auto is_short = [](const std::string& word) {
        return word.size() <= (is_digit(word[0]) ? 3 : 2);
    };
    const auto is_sign = [](const std::string& word) {
        return word.size() == 1 || is_digit(word[0]);
    };
    const auto is_group = [](const std::string& word) { return is_among(word, group_words); };
    const bool is_code = std::all_of(words.begin(), words.end(), is_short) &&
                         std::any_of(words.begin(), words.end(), is_sign);
    return !words.empty() && !is_code && std::none_of(words.begin(), words.end(), is_group);
}

std::int64_t date_in(std::string_view path) {
    const std::vector<Token> tokens = tokens_of(path);
    std::int64_t last = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (const auto [date, length] = leading_date(std::span(tokens).subspan(at)); length > 0) {
            last = date;
            at += length - 1;
        }
    }
    return last;
}

int lateness_of(std::string_view path) {
    int lateness = 0;
    for (const std::string& word : name_words(path)) {
        lateness += int{is_among(word, late_words)} - int{is_among(word, early_words)};
    }
    return lateness;
}

std::string sorting_key(std::string_view name) {
    constexpr std::size_t width = 12;
    std::string key;
    for (const std::string& word : name_words(name)) {
        key.append(is_digit(word.front()) ? width - std::min(width, word.size()) : 0, '0');
        key += word + ' ';
    }
    return key + '\n' + std::string(name);
}

}  // namespace marelle::marking
