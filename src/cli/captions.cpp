#include "cli/captions.hpp"

#include "base/words.hpp"

namespace marelle::cli {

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

std::string comment_on(const protocol::AnyPuzzle& puzzle, const Terminal& terminal) {
    const Size size = protocol::size_of(puzzle);
    const Label label = std::visit([](const auto& each) { return each.label; }, puzzle);
    const bool playable = fits_a_screen(size);
    const Message text = Message(playable ? "puzzle.with_code" : "verbatim")
                             .with("text", description_of(size, label))
                             .with("code", playable ? protocol::to_code(puzzle) : "");
    return terminal.paint("# " + terminal.text(text), Ink::faint) + "\n";
}

std::string heading_of(const Source& source) {
    const protocol::Origin& origin = source.origin;
    const Message text = Message(origin.name.empty() ? "puzzle.heading" : "puzzle.named_heading")
                             .with("file", origin.file)
                             .with("rank", origin.index)
                             .with("name", origin.name);
    return source.terminal->paint("# " + text.text(origin.language), Ink::faint) + "\n";
}

}  // namespace marelle::cli
