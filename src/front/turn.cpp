#include "front/turn.hpp"

#include <map>

#include "base/catalogue.hpp"
#include "base/letters.hpp"

namespace marelle {
namespace {

using Spellings = std::map<std::string, std::string_view>;

Spellings all_spellings() {
    Spellings spellings;
    for (const std::string_view word : keys_under("word.")) {
        for (const Language language : {Language::english, Language::french}) {
            const std::string forms = folded(Message("word." + std::string(word)).text(language));
            for (const std::string_view form : words_of(forms)) {
                spellings.emplace(form, word);
            }
        }
    }
    return spellings;
}

}  // namespace

Result<std::vector<Phrase>> phrases_of(std::string_view line) {
    if (line.size() > limits::typed_line_bytes) {
        return fail(Message("limit.line").with("limit", limits::typed_line_bytes));
    }
    static const Spellings spellings = all_spellings();
    const std::string plain = plain_punctuation(std::string(line));
    std::vector<Phrase> phrases;
    const auto add_moves = [&phrases](std::string_view text) {
        if (!trim(text).empty()) {
            phrases.push_back({"", std::string(trim(text))});
        }
    };
    std::string_view rest = plain;
    for (const std::string_view text : words_of(plain)) {
        if (const auto found = spellings.find(folded(text)); found != spellings.end()) {
            const auto length = static_cast<std::size_t>(text.data() - rest.data());
            add_moves(rest.substr(0, length));
            phrases.push_back({found->second});
            rest.remove_prefix(length + text.size());
        }
    }
    add_moves(rest);
    return phrases;
}

}  // namespace marelle
