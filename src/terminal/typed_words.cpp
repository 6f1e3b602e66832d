#include "terminal/typed_words.hpp"

#include <array>

#include "base/text.hpp"

namespace marelle {
namespace {

constexpr std::string_view saving_words = "save sauver sauvegarder enregistrer";
constexpr std::string_view helping_words = "help aide ?";
constexpr std::string_view leaving_words = "exit quit quitter sortir";

/// A program that plays must not be handed the puzzle's secret.
Result<Message> code_of(const Save& save, const Profile& profile, const Terminal& terminal) {
    if (terminal.json() && profile.has_secret) {
        return fail(Message("play.no_code"));
    }
    return Message("play.code").with("code", save.code);
}

/// The game's moves, and every word that it takes.
Message help_for(const Profile& profile) {
    const std::vector<Message> parts{Message(profile.moves_help), Message(profile.words_help),
                                     Message("play.words")};
    return Message("verbatim").with("text", parts, "list.lines");
}

}  // namespace

bool is_leaving_word(std::string_view word) {
    return is_among(lower_case(word), leaving_words);
}

std::optional<Result<Message>> answer_locally(std::string_view line,
                                              const std::function<Save()>& save, Keeper& keeper,
                                              const Profile& profile, const Terminal& terminal) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (is_among(lower_case(word), saving_words)) {
        return keeper.save_to(save(), trim(line.substr(word.size())));
    }
    if (is_among(lower_case(line), helping_words)) {
        return help_for(profile);
    }
    const std::string lower = lower_case(line);
    if (lower == "code") {
        return code_of(save(), profile, terminal);
    }
    if (line.find("\x1B[") != std::string_view::npos) {
        return fail(Message("play.special_key"));
    }
    for (const std::string_view each : words_of(lower)) {
        if (each == "code" || is_among(each, saving_words) || is_leaving_word(each) ||
            (each != "?" && is_among(each, helping_words))) {
            return fail(Message("play.own_line").with("word", each));
        }
    }
    return std::nullopt;
}

std::string with_arrows_named(std::string line) {
    constexpr std::array<std::string_view, 4> names{" up ", " down ", " right ", " left "};
    for (std::size_t rank = 0; rank < names.size(); ++rank) {
        for (const std::string start : {"\x1B[", "\x1BO"}) {
            line = replace_all(std::move(line), start + "ABCD"[rank], names[rank]);
        }
    }
    return line;
}

}  // namespace marelle
