#include "play/code_list.hpp"

#include "base/text.hpp"
#include "play/save.hpp"

namespace marelle {

std::optional<std::string> first_code(std::string_view head) {
    Input input = Input::over(head);
    const std::optional<Line> first = next_code_line(input);
    const std::optional<char> letter = first ? code_letter_of(first->text) : std::nullopt;
    if (!letter) {
        return std::nullopt;
    }
    // A title such as `B1-facile` starts like a code, but has rows under it.
    const std::optional<Line> second = next_code_line(input);
    if (second && !code_letter_of(second->text) && !unwrap_code(*letter, first->text)) {
        return std::nullopt;
    }
    return std::string(trim(first->text));
}

bool starts_as_save(std::string_view head) {
    constexpr std::size_t enough = 200;
    return looks_like_save(decode_text(head.substr(0, enough)).value_or(""));
}

bool holds_codes(std::string_view head) {
    return starts_as_save(head) || first_code(head);
}

std::optional<Line> next_code_line(Input& input) {
    std::optional<Line> line = input.next_line();
    while (line && (trim(line->text).empty() || trim(line->text).starts_with('#'))) {
        line = input.next_line();
    }
    if (line) {
        line->text.resize(std::min(line->text.find('#'), line->text.size()));
    }
    return line;
}

}  // namespace marelle
