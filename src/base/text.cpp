#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace marelle {
namespace {

bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view first_word(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    std::size_t length = 0;
    while (length < text.size() && !is_blank(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::string_view word = first_word(text); !word.empty(); word = first_word(text)) {
        words.push_back(word);
        text.remove_prefix(static_cast<std::size_t>(word.data() - text.data()) + word.size());
    }
    return words;
}

bool is_among(std::string_view word, std::string_view list) {
    // The readers ask this of many words, so the list is not copied into a vector.
    for (std::string_view each = first_word(list); !each.empty(); each = first_word(list)) {
        if (each == word) {
            return true;
        }
        list.remove_prefix(static_cast<std::size_t>(each.data() - list.data()) + each.size());
    }
    return false;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    std::size_t found = text.find(from);
    if (found == std::string::npos) {
        return text;
    }
    std::string result;
    std::size_t copied = 0;
    for (; found != std::string::npos; found = text.find(from, copied)) {
        result.append(text, copied, found - copied).append(to);
        copied = found + from.size();
    }
    return result.append(text, copied);
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& character : result) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return result;
}

std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

bool is_grouped_number(std::string_view text) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool between_groups = (text.size() - at) % 4 == 0;
        if (between_groups ? text[at] != ' ' : !is_digit(text[at])) {
            return false;
        }
    }
    return text.size() > 4 && is_digit(text.front()) && text.front() != '0';
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
        return std::nullopt;
    }
    return value;
}

}  // namespace marelle
