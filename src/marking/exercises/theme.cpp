#include "marking/exercises/theme.hpp"

#include "base/text.hpp"
#include "marking/entry.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

std::vector<std::string> paths_marked(std::string_view path, const std::string& mark) {
    const std::string folder(folder_of(path));
    const std::string stem(stem_of(path));
    return {folder + stem + '_' + mark + ".py", folder + mark + '_' + stem + ".py"};
}

/// True if `line` is a comment whose only word is one of `words`.
bool is_marker(std::string_view line, std::string_view words) {
    const Names found = line.starts_with('#') ? words_in(lower_case(line)) : Names();
    return found.size() == 1 && is_among(*found.begin(), words);
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() >= 2 && contains("'\"", text.front());
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

std::vector<std::string> paths_of_model(std::string_view path) {
    return paths_marked(path, "corr");
}

std::vector<std::string> paths_of_tests(std::string_view path) {
    return paths_marked(path, "test");
}

std::vector<Section> sections_of_starter(std::string_view source) {
    Section env{SectionKind::env, "env"};
    Section code{SectionKind::code, "code"};
    Section tests{SectionKind::tests, "tests"};
    Section* current = &code;
    for (const std::string_view line : lines_of(source)) {
        const bool is_header = is_marker(line, "hdr");
        const bool opens_tests = current == &code && is_marker(line, "test tests");
        if (is_header || opens_tests) {
            current = opens_tests ? &tests : current == &env ? &code : &env;
        }
        // Each section has all the file's lines, so that a fault is told on the right one.
        for (Section* section : {&env, &code, &tests}) {
            section->text += section == current && !is_header && !opens_tests ? line : "";
            section->text += '\n';
        }
    }
    return {env, code, tests};
}

Section section_of_file(SectionKind kind, std::string_view path, std::string_view source) {
    Section section{
        .kind = kind, .name = std::string(name_of(kind)), .file = std::string(base_name(path))};
    // The header may be written again, so that the file can be run alone.
    bool is_in_header = false;
    for (const std::string_view line : lines_of(source)) {
        is_in_header = is_in_header != is_marker(line, "hdr");
        section.text += is_in_header || is_marker(line, "hdr") ? "" : line;
        section.text += '\n';
    }
    return section;
}

std::string forbidden_by_page(std::string_view page, std::string_view stem) {
    std::vector<std::string> of_each_editor;
    for (std::size_t at = page.find("{{"); at < page.size(); at = page.find("{{", at + 2)) {
        // A macro is written as a call of Python's.
        const auto lines = python_lines(page.substr(at + 2, page.find("}}", at) - at - 2));
        if (lines.empty() || lines.front()[0].find("IDE") == std::string_view::npos) {
            continue;
        }
        const PythonLine& call = lines.front();
        std::string& forbidden = of_each_editor.emplace_back();
        bool shows_file = false;
        for (std::size_t rank = 2; rank < call.tokens.size(); ++rank) {
            if (call[rank - 1] == "=" && call[rank - 2] == "SANS") {
                forbidden = unquoted(call[rank]);
            }
            shows_file |= call[rank - 1] != "=" && stem_of(unquoted(call[rank])) == stem;
        }
        if (shows_file) {
            return forbidden;
        }
    }
    return of_each_editor.size() == 1 ? of_each_editor.front() : "";
}

std::string without_front_matter(std::string_view page) {
    constexpr std::string_view fence = "\n---\n";
    const std::size_t end = page.starts_with(fence.substr(1)) ? page.find(fence) : page.npos;
    if (end == page.npos) {
        return std::string(page);
    }
    std::string text(page.substr(end + fence.size()));
    constexpr std::string_view key = "title:";
    for (const std::string_view line : lines_of(page.substr(0, end))) {
        if (line.starts_with(key) && !trim(text).starts_with("# ")) {
            text.insert(0, "# " + std::string(unquoted(trim(line.substr(key.size())))) + "\n\n");
        }
    }
    return text;
}

}  // namespace marelle::marking
