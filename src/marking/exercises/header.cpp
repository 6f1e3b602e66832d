#include "marking/exercises/header.hpp"

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

constexpr int format_version = 1;
constexpr std::string_view header_keys =
    "format title kind game board order level minutes programme file files report calls_all window "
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

Complaint set_value(Exercise& exercise, std::string_view key, const std::string& text) {
    int version = 0;
    if (key == "format") {
        const Complaint complaint = set_number(version, text);
        return version > format_version ? Message("exercise.newer").with("version", version)
                                        : complaint;
    }
    if (key == "order" || key == "minutes") {
        return set_number(key == "order" ? exercise.order : exercise.minutes, text);
    }
    if (key == "kind") {
        return set_kind(exercise, text);
    }
    if (key == "game" || key == "board") {
        return check_board(*exercise.services, text);
    }
    if (key == "file") {
        exercise.module = stem_of(text);
        const bool is_right = exercise.file_name() == text && is_python_name(exercise.module);
        return is_right ? Complaint() : Message("exercise.file_name");
    }
    if (key == "files") {
        return set_files(exercise, text);
    }
    if (key == "trial") {
        return set_trial(exercise, text);
    }
    if (key == "forbidden") {
        exercise.forbidden = text;
        const auto words = read_forbidden(text);
        return words ? Complaint() : words.error().message;
    }
    if (key == "copy") {
        exercise.is_pupils_copy = true;
        return text == "pupils" ? Complaint() : not_one_of("pupils");
    }
    if (key == "report") {
        exercise.asks_report = text == "yes";
        return is_among(text, "yes no") ? Complaint() : not_one_of("yes no");
    }
    (key == "window" ? exercise.window : exercise.calls_all) = text;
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
    if (!is_among(key, header_keys)) {
        return Message("exercise.key").with("key", excerpt(key)).with("names", header_keys);
    }
    return set_value(exercise, key, text);
}

}  // namespace

Result<void> read_header(Exercise& exercise) {
    const Section& section = exercise.section("exercise");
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
                               exercise.section("corr").line == 0 &&
                               exercise.section("secrets").line == 0;
    exercise.game = values["game"].text == "none" ? "" : values["game"].text;
    exercise.board = service_named(exercise.services->boards,
                                   values.contains("board") ? values["board"].text : exercise.game);
    return {};
}

}  // namespace marelle::marking
