#include "marking/exercises/header.hpp"

#include <map>

#include "base/kinds.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

constexpr int format_version = 1;

enum class HeaderKey {
    format,
    id,
    title,
    kind,
    game,
    board,
    order,
    level,
    minutes,
    programme,
    file,
    files,
    report,
    calls_all,
    window,
    trial,
    forbidden,
    copy
};
constexpr std::string_view header_keys =
    "format id title kind game board order level minutes programme file files report calls_all "
    "window "
    "trial forbidden copy";

/// What a value should have been; nothing if it is right.
using Complaint = std::optional<Message>;

Message not_one_of(std::string_view names) {
    return Message("exercise.value").with("names", names);
}

Complaint set_number(int& number, std::string_view text) {
    constexpr int largest = 1'000'000;
    const std::int64_t value = to_integer(text).value_or(-1);
    number = static_cast<int>(value);
    return value >= 0 && value <= largest ? Complaint() : Message("exercise.number");
}

Complaint set_id(Exercise& exercise, std::string_view text) {
    const auto is_allowed = [](char byte) {
        return is_ascii_letter(byte) || is_digit(byte) || contains("-_", byte);
    };
    exercise.id = text;
    return !text.empty() && std::all_of(text.begin(), text.end(), is_allowed)
               ? Complaint()
               : Message("exercise.id");
}

Complaint set_kind(Exercise& exercise, std::string_view text) {
    std::string names;
    for (int rank = 0; rank <= static_cast<int>(ExerciseKind::project); ++rank) {
        exercise.kind = static_cast<ExerciseKind>(rank);
        if (name_of(exercise.kind) == text) {
            return std::nullopt;
        }
        names.append(name_of(exercise.kind)).push_back(' ');
    }
    return not_one_of(trim(names));
}

Complaint check_board(const Services& services, std::string_view text) {
    std::string names;
    for (const Board& board : services.boards) {
        names.append(board.name).push_back(' ');
    }
    return is_among(text, names + "none") ? Complaint() : not_one_of(names + "none");
}

Complaint set_files(Exercise& exercise, std::string_view text) {
    for (const std::string_view part : split(text, ',')) {
        const std::string path(trim(part));
        if (path.empty() || path != inner_path(path)) {
            return Message("exercise.path").with("file", excerpt(path));
        }
        exercise.given.push_back({path});
    }
    return std::nullopt;
}

Complaint set_trial(Exercise& exercise, std::string_view text) {
    const std::vector<TrialKind>& trials = exercise.services->trials;
    exercise.trial = service_named(trials, first_word(text));
    if (exercise.trial == nullptr) {
        std::string names;
        for (const TrialKind& trial : trials) {
            names.append(trial.name).push_back(' ');
        }
        return not_one_of(trim(names));
    }
    exercise.trial_settings = trim(text.substr(exercise.trial->name.size()));
    const Result<std::vector<TextFile>> files = exercise.trial->accept(exercise.trial_settings);
    for (const TextFile& file : files.value_or(std::vector<TextFile>())) {
        exercise.given.push_back({file.path, file.text});
    }
    return files ? Complaint() : files.error().message;
}

Complaint check_format(std::string_view text) {
    int version = 0;
    const Complaint complaint = set_number(version, text);
    return version > format_version ? Message("exercise.newer").with("version", version)
                                    : complaint;
}

Complaint set_value(Exercise& exercise, HeaderKey key, const std::string& text) {
    switch (key) {
        case HeaderKey::format:
            return check_format(text);
        case HeaderKey::id:
            return set_id(exercise, text);
        case HeaderKey::order:
            return set_number(exercise.order, text);
        case HeaderKey::minutes:
            return set_number(exercise.minutes, text);
        case HeaderKey::kind:
            return set_kind(exercise, text);
        case HeaderKey::game:
        case HeaderKey::board:
            return check_board(*exercise.services, text);
        case HeaderKey::file:
            exercise.module = stem_of(text);
            return exercise.file_name() == text && is_python_name(exercise.module)
                       ? Complaint()
                       : Message("exercise.file_name");
        case HeaderKey::files:
            return set_files(exercise, text);
        case HeaderKey::trial:
            return set_trial(exercise, text);
        case HeaderKey::forbidden: {
            exercise.forbidden = text;
            const auto words = read_forbidden(text);
            return words ? Complaint() : words.error().message;
        }
        case HeaderKey::copy:
            exercise.is_pupils_copy = true;
            return text == "pupils" ? Complaint() : not_one_of("pupils");
        case HeaderKey::report:
            exercise.asks_report = text == "yes";
            return is_among(text, "yes no") ? Complaint() : not_one_of("yes no");
        case HeaderKey::window:
            exercise.window = text;
            break;
        case HeaderKey::calls_all:
            exercise.calls_all = text;
            break;
        case HeaderKey::title:
        case HeaderKey::level:
        case HeaderKey::programme:
            // `set_key` takes these, with their language.
            break;
    }
    return std::nullopt;
}

/// `key` may end with a language.
Complaint set_key(Exercise& exercise, const std::string& key, const std::string& text) {
    const std::map<std::string_view, Wording*> wordings{
        {"title", &exercise.title}, {"level", &exercise.level}, {"programme", &exercise.programme}};
    const std::string_view name = first_word(key);
    const std::string_view language = trim(std::string_view(key).substr(name.size()));
    const auto wording = wordings.find(name);
    if (wording != wordings.end() && (language.empty() || is_among(language, "fr en"))) {
        (language == "en" ? wording->second->english : wording->second->french) = text;
        return std::nullopt;
    }
    const auto known = kind_named<HeaderKey>(key, words_of(header_keys));
    if (!known) {
        return Message("exercise.key").with("key", excerpt(key)).with("names", header_keys);
    }
    return set_value(exercise, *known, text);
}

}  // namespace

Result<void> read_header(Exercise& exercise) {
    const Section& section = exercise.section(SectionKind::exercise);
    const Preamble preamble = preamble_of(section);
    if (!preamble.code.empty()) {
        return section.refuse(Message("exercise.only_comments"), preamble.code_line);
    }
    std::map<std::string, Remark> values;
    for (const Remark& remark : preamble.remarks) {
        const std::string_view line = remark.text;
        const std::size_t colon = std::min(line.find(':'), line.size());
        // French typography puts a no-break space before a colon.
        const std::string key = lower_case(trim(plain_punctuation(remark.text.substr(0, colon))));
        const std::string text(trim(line.substr(std::min(colon + 1, line.size()))));
        const auto [earlier, is_new] = values.try_emplace(key, Remark{text, remark.line});
        const Complaint complaint =
            is_new ? set_key(exercise, key, text)
                   : Message("exercise.twice").with("line", earlier->second.line);
        if (complaint) {
            return section.refuse(*complaint, remark.line);
        }
    }
    // The copies of release 1.1 do not say so. They open with these two keys, and have neither a
    // model nor a section for secrets.
    exercise.is_pupils_copy |= section.text.starts_with("# format: 1\n# file: ") &&
                               exercise.section(SectionKind::corr).line == 0 &&
                               exercise.section(SectionKind::secrets).line == 0;
    exercise.game = values["game"].text == "none" ? "" : values["game"].text;
    exercise.board = service_named(exercise.services->boards,
                                   values.contains("board") ? values["board"].text : exercise.game);
    return {};
}

}  // namespace marelle::marking
