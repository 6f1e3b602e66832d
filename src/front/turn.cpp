#include "front/turn.hpp"

#include "base/letters.hpp"

namespace marelle {

Result<std::vector<Phrase>> phrases_of(std::string_view line,
                                       const std::vector<std::string_view>& spellings) {
    if (line.size() > limits::typed_line_bytes) {
        return fail(Message("limit.line").with("limit", limits::typed_line_bytes));
    }
    const std::string plain = plain_punctuation(std::string(line));
    std::vector<Phrase> phrases;
    const auto add_moves = [&phrases](std::string_view text) {
        if (!trim(text).empty()) {
            phrases.push_back({std::nullopt, std::string(trim(text))});
        }
    };
    std::string_view rest = plain;
    for (const std::string_view text : words_of(plain)) {
        const auto spells = [typed = folded(text)](std::string_view forms) {
            return is_among(typed, forms);
        };
        if (const auto found = std::find_if(spellings.begin(), spellings.end(), spells);
            found != spellings.end()) {
            const auto length = static_cast<std::size_t>(text.data() - rest.data());
            add_moves(rest.substr(0, length));
            phrases.push_back({static_cast<std::size_t>(found - spellings.begin())});
            rest.remove_prefix(length + text.size());
        }
    }
    add_moves(rest);
    return phrases;
}

}  // namespace marelle
