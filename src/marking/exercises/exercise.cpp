#include "marking/exercises/exercise.hpp"

#include <array>
#include <optional>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

/// A line with the comment `# fr: …` or `# en: …`, or a bare `# fr` or `# en`, is only for that
/// language.
std::optional<std::string> line_in(std::string_view line, Language language) {
    const std::string kept = language == Language::french ? "# fr" : "# en";
    const std::string dropped = language == Language::french ? "# en" : "# fr";
    if (line.ends_with(dropped) || trim(line).starts_with(dropped + ':')) {
        return std::nullopt;
    }
    if (line.ends_with(' ' + kept)) {
        line.remove_suffix(kept.size());
    }
    line = line.substr(0, line.find(dropped + ':'));
    const std::string text = replace_all(std::string(line), kept + ':', "#");
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// A character that an address could not hold is written as its number, in base 36.
std::string spelling_in_id(std::string_view character) {
    const char first = character.front();
    if (is_ascii_letter(first) || is_digit(first) || first == '_' || first == '-') {
        return {first};
    }
    unsigned number = static_cast<unsigned char>(first) & (0xFFU >> character.size());
    for (const char byte : character.substr(1)) {
        number = (number << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    std::string spelling;
    for (; number > 0; number /= 36) {
        spelling.insert(0, 1, digits[number % 36]);
    }
    return spelling;
}

}  // namespace

std::string_view name_of(ExerciseKind kind) {
    constexpr std::array names{"write", "complete", "mend", "test", "bot", "project"};
    return names.at(static_cast<std::size_t>(kind));
}

bool Exercise::has_model() const {
    for (const std::string_view line : lines_of(section(SectionKind::corr).text)) {
        const std::string_view code = trim(line.substr(0, line.find('#')));
        if (!code.empty() && code != "pass" && code != "...") {
            return true;
        }
    }
    return false;
}

std::vector<const Section*> Exercise::test_sections() const {
    std::vector<const Section*> found;
    for (const Section& each : sections) {
        if ((each.is_hidden_test || each.kind == SectionKind::tests) && !trim(each.text).empty()) {
            found.insert(each.is_hidden_test ? found.end() : found.begin(), &each);
        }
    }
    return found;
}

std::vector<std::string> Exercise::function_names() const {
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const Function& function : functions) {
        names.push_back(function.name);
    }
    return names;
}

const Section& Exercise::section_named(std::string_view section_name) const {
    static const Section none;
    const auto found = std::find_if(sections.begin(), sections.end(), [&](const Section& each) {
        return each.name == section_name && each.subject.empty();
    });
    return found == sections.end() ? none : *found;
}

std::string Exercise::in_language(std::string_view source, Language language) const {
    // In a file that was written for another tool, such a comment means nothing.
    if (section(SectionKind::exercise).line == 0) {
        return std::string(source);
    }
    std::string text;
    for (const std::string_view line : lines_of(source)) {
        if (const std::optional<std::string> kept = line_in(line, language)) {
            text += *kept + '\n';
        }
    }
    return text;
}

std::string Exercise::python(const Section& wanted) const {
    std::string text(wanted.line, '\n');
    for (const std::string_view line : lines_of(wanted.text)) {
        const std::string kept = in_language(std::string(line) + '\n', Language::english);
        text += kept.empty() ? "\n" : kept;
    }
    return text;
}

std::string work_id(const Exercise& exercise) {
    std::string words = "own-" + exercise.module;
    for (const std::string& name : exercise.function_names()) {
        words += '-' + name;
    }
    words = exercise.id.empty() ? words : "own-" + exercise.id;
    std::string id;
    for (std::string_view rest = words; !rest.empty();
         rest.remove_prefix(first_character(rest).size())) {
        id += spelling_in_id(first_character(rest));
    }
    return id;
}

}  // namespace marelle::marking
