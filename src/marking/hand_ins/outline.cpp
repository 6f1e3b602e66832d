#include "marking/hand_ins/outline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/hand_ins/notebook.hpp"
#include "marking/hand_ins/typed_text.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

void read_lines(const Exercise& exercise, Outline& file) {
    std::set<std::string_view> unwritten;
    std::string_view last;
    for (const PythonLine& line : python_lines(file.text)) {
        if (!line.defined_name().empty()) {
            last = line.defined_name();
            file.defines.emplace(last);
            unwritten.erase(last);
        } else if (line[0] == "raise" && line[1] == "NotImplementedError") {
            unwritten.insert(last);
        }
        for (const std::string_view module : line.imported_modules()) {
            file.imports.emplace(module);
        }
    }
    file.written = 0;
    for (const Function& function : exercise.functions) {
        file.written += int{!file.is_untouched && file.defines.contains(function.name) &&
                            !unwritten.contains(function.name)};
    }
}

Result<std::string> code_of(const Entry& entry) {
    if (extension_of(entry.path) != ".ipynb") {
        return decode_python(entry.bytes);
    }
    Result<std::string> code = python_of_notebook(to_utf8(entry.bytes));
    if (code && code->size() > limits::python_bytes) {
        return fail(Message("marking.large_notebook")
                        .with("megabytes", static_cast<int>(limits::python_bytes >> 20)));
    }
    return code;
}

Outline read(const Entry& entry, bool as_python) {
    Outline file{.origin = to_utf8(entry.path), .fault = entry.fault};
    file.checksum = entry.checksum;
    file.path = file.origin;
    file.date = date_in(file.origin);
    file.is_python = as_python || use_of(file.path) == Use::python;
    if (file.is_python && !file.fault) {
        Result<std::string> text = code_of(entry);
        file.fault = text ? std::nullopt : std::optional(text.error());
        file.text = std::move(text).value_or("");
    } else if (is_other_archive(file.path)) {
        file.fault = Error{Message("marking.archive")};
    } else if (std::optional<std::string> code = python_in(entry)) {
        file.is_python = true;
        file.text = std::move(*code);
    } else if (!file.is_python && !entry.is_folder && is_data(file.path)) {
        file.data = std::make_shared<const Entry>(entry);
        file.fault.reset();
    }
    return file;
}

}  // namespace

bool Outline::is_report() const {
    if (!lower_case(path).ends_with(".pdf")) {
        return false;
    }
    const Words words = name_words(stem_of(path));
    const auto says = [&words](std::string_view list) {
        return std::any_of(words.begin(), words.end(),
                           [list](const std::string& word) { return is_among(word, list); });
    };
    return says("rapport report compte cr") || !says("enonce sujet statement consigne consignes");
}

bool Outline::is_interface() const {
    return is_python && (imports.contains("tkinter") || imports.contains("pygame") ||
                         lower_case(base_name(path)).starts_with("interface"));
}

bool Outline::uses(const Outline& other) const {
    if (!other.is_python || other.origin == origin) {
        return false;
    }
    const std::string_view stem = stem_of(other.path);
    const std::size_t module = stem.rfind('_') + 1;
    return imports.contains(stem) || (imports.contains(stem.substr(module)) &&
                                      base_name(path).starts_with(stem.substr(0, module)));
}

bool names_file(std::string_view code, std::string_view path) {
    constexpr std::string_view bounds = "\"'/\\";
    const std::string_view name = base_name(path);
    for (std::size_t at = code.find(name, 1); at < code.size(); at = code.find(name, at + 1)) {
        const std::string_view after = code.substr(at + name.size(), 1);
        if (contains(bounds, code[at - 1]) && has_any(after, bounds)) {
            return true;
        }
    }
    return false;
}

void survey(const Exercise& exercise, Outlines& files) {
    std::vector<TextFile> given;
    for (const Language language : {Language::english, Language::french}) {
        const std::vector<TextFile> more = handout(exercise, language);
        given.insert(given.end(), more.begin(), more.end());
    }
    std::set<std::vector<std::string_view>> untouched;
    for (const TextFile& file : given) {
        untouched.insert(words_of(file.text));
    }
    for (Outline& file : files) {
        file.has_usual_name =
            file.is_python && lower_case(stem_of(file.path)) == lower_case(exercise.module);
        file.is_untouched = !file.text.empty() && untouched.contains(words_of(file.text));
        read_lines(exercise, file);
    }
}

Outlines outlines_of(const Exercise& exercise, const std::vector<Entry>& entries, bool all_python) {
    Outlines files;
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        // Nobody's work is this deep, and folders are searched by recursion.
        constexpr int deepest = 32;
        const std::string& path = entries[rank].path;
        if (all_python ||
            (use_of(path) != Use::skip && std::count(path.begin(), path.end(), '/') < deepest)) {
            files.push_back(read(entries[rank], all_python));
            files.back().serial = static_cast<int>(rank);
        }
    }
    survey(exercise, files);
    return files;
}

}  // namespace marelle::marking
