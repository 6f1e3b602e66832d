#include "terminal/captions.hpp"

#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle {

bool fits_a_screen(Size size) {
    return size.longer_side() <= limits::play_side;
}

Message description_of(Size size, const Label& label) {
    std::vector<Message> parts{verbatim(size_text(size))};
    if (label.level) {
        parts.push_back(level_message(*label.level));
    }
    if (label.number != 0) {
        parts.push_back(Message("puzzle.number").with("number", label.number));
    }
    return Message("verbatim").with("text", parts, "list.comma");
}

std::optional<Message> help_used(const Help& help) {
    std::vector<Message> used;
    if (help.hints > 0) {
        used.push_back(Message("play.used.hints").with("count", help.hints));
    }
    for (const Aid aid : help.aids) {
        used.push_back(aid == Aid::chalk ? Message("aid.chalk") : Message("aid.error_marks"));
    }
    if (help.second_try) {
        used.emplace_back(SentenceKey("play.used.second_try"));
    }
    return used.empty() ? std::nullopt : std::optional(Message("play.used").with("help", used));
}

std::string comment(const Message& text, const Terminal& terminal) {
    return terminal.paint("# " + terminal.text(text), Ink::faint) + "\n";
}

std::string file_line(std::string_view file, std::optional<std::size_t> pages) {
    Json json;
    json["file"] = printable(file);
    if (pages) {
        json["pages"] = *pages;
    }
    return json_line(json) + '\n';
}

}  // namespace marelle
