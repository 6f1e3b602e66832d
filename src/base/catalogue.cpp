#include "base/catalogue.hpp"

#include <array>
#include <cassert>
#include <mutex>

#include "base/sentence.hpp"
#include "base/text.hpp"

namespace marelle {
namespace embedded {
std::string_view messages_en();
std::string_view messages_fr();
}  // namespace embedded

namespace {

std::string with_french_typography(std::string_view sentence) {
    std::string result;
    bool in_code = false;
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        const char character = sentence[i];
        const std::string_view after = sentence.substr(i + 1);
        const bool before_sign = has_any(after.substr(0, 1), ":;!?%") || after.starts_with("»");
        in_code = in_code != (character == '`');
        if (!in_code && character == ' ' && (before_sign || result.ends_with("«"))) {
            result += "\u00A0";
        } else if (!in_code && character == '\'') {
            result += "’";
        } else {
            result += character;
        }
    }
    return result;
}

/// Where the entry of `key` starts in `text`; `npos` if it has none.
std::size_t find_entry(std::string_view text, std::string_view key) {
    const std::string opening = '\n' + std::string(key) + " =";
    return text.starts_with(opening.substr(1)) ? 0 : text.find(opening);
}

/// The lines of `text` that give the sentence of `key`.
std::string_view entry_of(std::string_view text, std::string_view key) {
    std::size_t start = std::string_view::npos;
#ifdef __EMSCRIPTEN__
    // A page has no command line, so a sentence that names an option has a twin that names a
    // control.
    start = find_entry(text, std::string(key) + ".in_page");
#endif
    start = start != std::string_view::npos ? start : find_entry(text, key);
    assert(start != std::string_view::npos && "every SentenceKey has its sentence");
    std::size_t end = text.find('\n', start + 1);
    while (end < text.size() && has_any(text.substr(end + 1, 1), " #\n")) {
        end = text.find('\n', end + 1);
    }
    return text.substr(start, end - start);
}

}  // namespace

Catalogue parse_catalogue(std::string_view text, Language language) {
    Catalogue catalogue;
    std::string* last = nullptr;
    for (const std::string_view line : split(text, '\n')) {
        if (trim(line).empty() || line.starts_with('#')) {
            continue;
        }
        if (line.starts_with(' ')) {
            assert(last != nullptr);
            last->append(last->empty() || last->ends_with("\\n") ? "" : " ").append(trim(line));
            continue;
        }
        const std::size_t sign = line.find('=');
        assert(sign != std::string_view::npos);
        const auto added =
            catalogue.emplace(trim(line.substr(0, sign)), trim(line.substr(sign + 1)));
        assert(added.second && "a key stands twice");
        last = &added.first->second;
    }
    for (auto& entry : catalogue) {
        std::string& sentence = entry.second;
        sentence = replace_all(replace_all(std::move(sentence), "\\n", "\n"), "\\s", " ");
        if (language == Language::french) {
            sentence = with_french_typography(sentence);
        }
    }
    return catalogue;
}

const Catalogue& catalogue_of(Language language) {
    if (language == Language::french) {
        static const Catalogue french = parse_catalogue(embedded::messages_fr(), language);
        return french;
    }
    static const Catalogue english = parse_catalogue(embedded::messages_en(), language);
    return english;
}

const std::string& sentence_of(std::string_view key, Language language) {
    static std::mutex mutex;
    static std::array<Catalogue, 2> by_language;
    const std::lock_guard lock(mutex);
    const bool is_french = language == Language::french;
    Catalogue& read = by_language[is_french ? 1 : 0];
    if (!read.contains(key)) {
        const std::string_view text = is_french ? embedded::messages_fr() : embedded::messages_en();
        read.emplace(key, parse_catalogue(entry_of(text, key), language).begin()->second);
    }
    return read.find(key)->second;
}

}  // namespace marelle
