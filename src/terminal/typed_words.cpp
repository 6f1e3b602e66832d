#include "terminal/typed_words.hpp"

#include <array>
#include <filesystem>

#include "base/text.hpp"
#include "system/files.hpp"

namespace marelle {
namespace {

constexpr std::string_view saving_words = "save sauver sauvegarder enregistrer";
constexpr std::string_view helping_words = "help aide ?";
constexpr std::string_view leaving_words = "exit quit quitter sortir";

/// A slip of the hand must not replace the puzzle's own file, or a save that only a newer Marelle
/// reads.
Result<void> check_replaceable(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return {};
    }
    const std::string earlier = read_file(path).and_then(decode_text).value_or("?");
    if (!earlier.empty() && !looks_like_save(earlier)) {
        return fail(Message("play.not_replaced").with("file", path));
    }
    const Result<Save> save = read_save(earlier);
    if (!save && save.error().kind() == Error::Kind::newer_format) {
        return fail(in_file(path, save.error()));
    }
    return {};
}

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

Result<Message> save_to(const Save& save, std::string_view typed) {
    if (typed.empty()) {
        return fail(Message("play.save_where"));
    }
    const std::string path = typed_path(typed);
    return check_replaceable(path)
        .and_then([&] { return write_file(path, write_save(save)); })
        .map([&path] {
            return Message("play.saved").with("file", path).with("word", shell_word(path));
        });
}

bool is_leaving_word(std::string_view word) {
    return is_among(lower_case(word), leaving_words);
}

bool is_helping_word(std::string_view word) {
    return is_among(lower_case(word), helping_words);
}

std::optional<Result<Message>> answer_locally(std::string_view line,
                                              const std::function<Save()>& save,
                                              const Profile& profile, const Terminal& terminal) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (is_among(lower_case(word), saving_words)) {
        return save_to(save(), trim(line.substr(word.size())));
    }
    if (is_helping_word(line)) {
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
            (each != "?" && is_helping_word(each))) {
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
