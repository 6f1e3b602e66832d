#include "marking/hand_ins/outline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// The ASCII name that `text` starts with, after any spaces.
std::string_view leading_name(std::string_view text) {
    text = trim(text);
    const auto end = std::find_if(text.begin(), text.end(), [](char character) {
        const bool is_accented = static_cast<unsigned char>(character) >= 0x80;
        return !is_ascii_letter(character) && !is_digit(character) && character != '_' &&
               !is_accented;
    });
    return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

void read_lines(const Exercise& exercise, Outline& outline) {
    std::set<std::string_view> defined;
    for (const std::string_view whole_line : split(outline.text, '\n')) {
        const std::string_view line = trim(whole_line);
        const std::string_view first = leading_name(line);
        const std::string_view rest = line.substr(first.size());
        if (first == "def" || first == "class") {
            defined.insert(leading_name(rest));
        } else if (first == "from") {
            outline.imports.emplace(leading_name(rest));
        } else if (first == "import") {
            for (const std::string_view part : split(rest, ',')) {
                outline.imports.emplace(leading_name(part));
            }
        } else if (first == "raise" && leading_name(rest) == "NotImplementedError") {
            ++outline.unwritten;
        } else if (trim(rest).starts_with('=') && leading_name(trim(rest).substr(1)) == "lambda") {
            defined.insert(first);
        }
    }
    for (const Function& function : exercise.functions) {
        outline.defined += defined.contains(function.name) ? 1 : 0;
    }
}

bool is_handed_out(const Exercise& exercise, std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    const auto is_among_files = [&words](const std::vector<TextFile>& files) {
        return std::any_of(files.begin(), files.end(),
                           [&words](const TextFile& file) { return words_of(file.text) == words; });
    };
    return is_among_files(handout(exercise, Language::english)) ||
           is_among_files(handout(exercise, Language::french)) ||
           is_among_files(former_handouts(exercise));
}

/// Why a file that may well hold a pupil's code is not opened.
std::optional<Error> foreign_fault(std::string_view path) {
    const std::string name = lower_case(base_name(path));
    const std::string_view extension = std::string_view(name).substr(stem_of(name).size());
    if (is_among(extension, ".rar .7z .tar .gz .tgz .bz2 .xz")) {
        return Error{Message("marking.archive")};
    }
    return extension == ".ipynb" ? std::optional(Error{Message("marking.notebook")}) : std::nullopt;
}

}  // namespace

bool Outline::is_report() const {
    return lower_case(path).ends_with(".pdf") &&
           !is_among(lower_case(stem_of(path)), "enonce énoncé sujet statement");
}

bool Outline::is_interface() const {
    return is_python && (imports.contains("tkinter") || imports.contains("pygame") ||
                         lower_case(base_name(path)).starts_with("interface"));
}

Outline outline_of(const Exercise& exercise, const Entry& entry, bool as_python) {
    Outline outline{.origin = to_utf8(entry.path),
                    .is_python = as_python || use_of(entry.path) == Use::python,
                    .fault = entry.fault};
    outline.path = in_one_moodle_folder(outline.origin);
    outline.has_usual_name =
        lower_case(base_name(outline.path)) == lower_case(exercise.file_name());
    if (!outline.is_python && !outline.fault) {
        outline.fault = foreign_fault(outline.path);
        outline.is_foreign = outline.fault.has_value();
    }
    if (!outline.is_python || outline.fault) {
        return outline;
    }
    Result<std::string> text = decode_python(entry.bytes);
    if (!text) {
        outline.fault = text.error();
        return outline;
    }
    outline.text = std::move(*text);
    read_lines(exercise, outline);
    outline.is_untouched = is_handed_out(exercise, outline.text);
    return outline;
}

}  // namespace marelle::marking
