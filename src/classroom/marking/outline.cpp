#include "classroom/marking/outline.hpp"

#include <algorithm>

#include "core/input.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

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
        if (first == "def") {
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
    for (const std::string& function : exercise.functions) {
        outline.defined += defined.contains(function) ? 1 : 0;
    }
}

}  // namespace

std::string_view base_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stem_of(std::string_view path) {
    const std::string_view name = base_name(path);
    return name.substr(0, name.rfind('.'));
}

Use use_of(std::string_view path) {
    for (const std::string_view part : split(path, '/')) {
        if (part.starts_with('.') || part == "__MACOSX" || part == "__pycache__" ||
            part == "venv" || part == "site-packages" || part == "node_modules") {
            return Use::skip;
        }
    }
    const std::string name = lower_case(base_name(path));
    // Windows hides the `.txt` that Notepad adds.
    if (name.ends_with(".py") || name.ends_with(".pyw") || name.ends_with(".py.txt")) {
        return Use::python;
    }
    return name.ends_with(".zip") ? Use::zip : Use::other;
}

std::string inner_path(std::string_view entry) {
    const std::string with_slashes = replace_all(std::string(entry), "\\", "/");
    std::string path;
    for (const std::string_view part : split(with_slashes, '/')) {
        if (!part.empty() && part != "." && part != "..") {
            path += path.empty() ? "" : "/";
            path += part;
        }
    }
    return with_slashes.ends_with('/') ? "" : path;
}

Error file_too_large(std::size_t most) {
    return {Message("marking.large_file").with("megabytes", static_cast<int>(most >> 20))};
}

Error zip_too_large() {
    return {Message("marking.large_zip")
                .with("megabytes", static_cast<int>(limits::zip_bytes >> 20))
                .with("files", static_cast<int>(limits::entries))};
}

bool Outline::is_report() const {
    return lower_case(path).ends_with(".pdf");
}

bool Outline::is_interface() const {
    return is_python && (imports.contains("tkinter") || imports.contains("pygame") ||
                         lower_case(base_name(path)).starts_with("interface"));
}

Outline outline_of(const Exercise& exercise, const Entry& entry, bool as_python) {
    Outline outline{.path = is_utf8(entry.path) ? entry.path : from_windows_1252(entry.path),
                    .is_python = as_python || use_of(entry.path) == Use::python,
                    .fault = entry.fault};
    if (!outline.is_python || outline.fault) {
        return outline;
    }
    Result<std::string> text = decode_text(entry.bytes);
    if (!text) {
        outline.fault = text.error();
        return outline;
    }
    outline.text = std::move(*text);
    read_lines(exercise, outline);
    return outline;
}

}  // namespace marelle::marking
