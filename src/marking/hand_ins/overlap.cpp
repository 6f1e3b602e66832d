#include "marking/hand_ins/overlap.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// Takes out of `name` the words that `word` is made of, if it is made of nothing else.
bool spell(std::string_view word, Words& name) {
    Words rest = name;
    while (!word.empty()) {
        const auto length = [word](const std::string& part) {
            return word.starts_with(part) ? part.size() : 0;
        };
        const auto longest = std::max_element(rest.begin(), rest.end(),
                                              [&length](const auto& left, const auto& right) {
                                                  return length(left) < length(right);
                                              });
        if (longest == rest.end() || length(*longest) == 0) {
            return false;
        }
        word.remove_prefix(longest->size());
        rest.erase(longest);
    }
    name = std::move(rest);
    return true;
}

}  // namespace

Overlap overlap_of(const Words& words, Words name) {
    Overlap overlap;
    const std::size_t size = name.size();
    std::size_t rest_at_first = 0;
    for (const std::string& word : words) {
        const std::size_t before = name.size();
        if (!spell(word, name)) {
            overlap.rest.push_back(word);
            continue;
        }
        overlap.spelt += word + ' ';
        rest_at_first = before == size ? overlap.rest.size() : rest_at_first;
        overlap.is_compact = overlap.rest.size() == rest_at_first;
        overlap.telling +=
            is_link_word(word) || word.size() < 2 ? 0 : static_cast<int>(before - name.size());
    }
    overlap.is_whole = size > 0 && name.empty();
    // `élève 2` is no part of `élève 3`.
    if (std::any_of(name.begin(), name.end(),
                    [](const std::string& word) { return is_digit(word[0]); })) {
        overlap.telling = 0;
    }
    return overlap;
}

std::size_t tag_at(std::string_view name) {
    return std::min(name.rfind(" ("), name.size());
}

bool names_pupil(std::string_view text, std::string_view name) {
    return overlap_of(name_words(text), name_words(name)).is_whole;
}

std::vector<Words> names_borne_by(std::string_view text, std::vector<Words> names) {
    const Words words = name_words(text);
    std::erase_if(names, [&words](const Words& name) { return !overlap_of(words, name).is_whole; });
    return names;
}

bool is_same_name(std::string_view one, std::string_view other) {
    one = one.substr(0, tag_at(one));
    other = other.substr(0, tag_at(other));
    const Overlap overlap = overlap_of(name_words(one), name_words(other));
    return overlap.is_whole && overlap.rest.empty();
}

}  // namespace marelle::marking
