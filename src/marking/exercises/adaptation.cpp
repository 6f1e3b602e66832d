#include "marking/exercises/adaptation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/load.hpp"
#include "marking/exercises/theme.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

/// The rank of the first token from `rank` on that is no string.
std::size_t after_strings(const PythonLine& line, std::size_t rank) {
    while (rank < line.tokens.size() && line.tokens[rank].kind == PythonToken::Kind::text) {
        ++rank;
    }
    return rank;
}

/// The source of the tokens from `first` to just before `end`.
std::string_view span_of(const PythonLine& line, std::size_t first, std::size_t end) {
    const auto before_last = static_cast<std::size_t>(line[end - 1].data() - line[first].data());
    return {line[first].data(), before_last + line[end - 1].size()};
}

/// `code`, with one sentence of each `("français", "English")` that it returns or gives a name to.
std::string with_one_of_each_pair(std::string_view code, Language language) {
    std::string text;
    const char* done = code.data();
    for (const PythonLine& line : python_lines(code)) {
        for (std::size_t first = 1; first < line.tokens.size(); ++first) {
            const bool is_bracketed = first > 1 && line[first - 1] == "(";
            const std::size_t comma = after_strings(line, first);
            const std::size_t end = after_strings(line, comma + 1);
            const std::size_t last = end + (line[end] == "," ? 1 : 0);
            const bool opens = is_bracketed ? is_among(line[first - 2], "return else =")
                                            : line[first - 1] == "return";
            if (!opens || comma == first || line[comma] != "," || end == comma + 1 ||
                line[last] != (is_bracketed ? ")" : "")) {
                continue;
            }
            const std::string_view french = span_of(line, first, comma);
            const std::string_view english = span_of(line, comma + 1, end);
            // Single words are data.
            if (contains(french, ' ') && contains(english, ' ')) {
                text.append(done, french.data());
                text += language == Language::french ? french : english;
                done = line[last - 1].data() + line[last - 1].size();
            }
        }
    }
    return text.append(done, code.data() + code.size());
}

/// The comments of a header, of hints or of a bug, without those that are for the other language.
std::string remarks_in_one_language(std::string_view text, Language language) {
    const std::string kept = language == Language::french ? " fr:" : " en:";
    const std::string dropped = language == Language::french ? " en:" : " fr:";
    std::string lines;
    bool is_dropped = false;
    for (const std::string_view line : lines_of(text)) {
        const std::string_view key = line.substr(0, line.find(':') + 1);
        const bool opens = line.starts_with('#') && !line.starts_with("#   ");
        const bool is_keyed = opens && words_of(key).size() == 3;
        is_dropped = opens ? key == '#' + dropped || (is_keyed && key.ends_with(dropped))
                           : is_dropped && line.starts_with('#');
        if (is_keyed && key.ends_with(kept)) {
            lines.append(key.substr(0, key.size() - kept.size())).append(":");
            lines.append(line.substr(key.size())).push_back('\n');
        } else if (!is_dropped) {
            lines.append(line).push_back('\n');
        }
    }
    return lines;
}

/// The pairs of lines `# -` and `# +` that still have something to change in `file`.
std::string changes_to(std::string_view file, std::string_view changes) {
    std::string lines;
    bool applies = true;
    for (const std::string_view line : lines_of(changes)) {
        if (!line.starts_with("# +")) {
            applies = !line.starts_with("# -") || file.find(trim(line.substr(3))) != file.npos;
        }
        lines += applies ? std::string(line) + '\n' : "";
    }
    return lines;
}

std::string section_in_one_language(const Exercise& exercise, const Section& section,
                                    Language language) {
    std::string text = section.text;
    if (section.kind == SectionKind::judges || section.kind == SectionKind::cases) {
        text = with_one_of_each_pair(text, language);
    } else if (section.kind >= SectionKind::exercise && section.kind <= SectionKind::bug) {
        text = remarks_in_one_language(text, language);
    }
    for (const GivenFile& file : exercise.given) {
        if (section.kind == SectionKind::corr && section.subject == file.path) {
            text = changes_to(exercise.in_language(file.text, language), text);
        }
    }
    return exercise.in_language(text, language);
}

/// The lines of a `header`, with the `id`, and with the file's name, which a folder's may have
/// given.
std::string header_with_id(const Exercise& exercise, std::string_view header, std::string_view id) {
    std::string text = "# id: " + std::string(id) + "\n# file: " + exercise.file_name() + '\n';
    for (const std::string_view line : lines_of(header)) {
        const std::string key = lower_case(plain_punctuation(std::string(line)));
        const Names words = words_in(key.substr(0, key.find(':')));
        if (words != Names{"id"} && words != Names{"file"}) {
            text.append(line).push_back('\n');
        }
    }
    return text;
}

/// One file of sections, from the `source` of that file or else from the three of pyodide-mkdocs.
std::string source_to_adapt(const Exercise& exercise, std::string_view source, std::string_view id,
                            std::optional<Language> only) {
    const std::vector<std::string_view> lines = lines_of(source);
    const bool is_one_file = has_sections(source);
    std::string text;
    for (int rank = 0; is_one_file && rank + 1 < exercise.sections.front().line; ++rank) {
        text.append(lines.at(rank)).push_back('\n');
    }
    for (const Section& section : exercise.sections) {
        std::string body = only ? section_in_one_language(exercise, section, *only) : section.text;
        if (!is_one_file) {
            body.erase(body.find_last_not_of('\n') + 1).erase(0, body.find_first_not_of('\n'));
            body += "\n\n";
            text += "# --- PYODIDE:" + section.name + " --- #\n";
        } else if (section.name != before_sections) {
            text.append(lines.at(section.line - 1)).push_back('\n');
        }
        text += section.kind == SectionKind::exercise ? header_with_id(exercise, body, id) : body;
    }
    if (exercise.section(SectionKind::exercise).line == 0) {
        // The theme then takes the header for a part of the section that it ignores.
        text += "\n# --- PYODIDE:ignore --- #\n# --- MARELLE:exercise --- #\n" +
                header_with_id(exercise, "", id);
    }
    return text;
}

/// Puts a statement second. Where there is none, it is the site's page, or else just a title.
void place_statement(std::vector<TextFile>& files, const Exercise& exercise) {
    const auto find = [&files](const auto& is_wanted) {
        return std::find_if(files.begin(), files.end(),
                            [&](const TextFile& file) { return is_wanted(file.path); });
    };
    auto statement = find(language_of_statement);
    if (statement == files.end()) {
        statement = find([](const std::string& path) { return path == site_page; });
        if (statement == files.end()) {
            statement =
                files.insert(statement, {"", "# " + exercise.title.in(Language::french) + '\n'});
        }
        statement->path = "enonce.md";
    }
    std::rotate(files.begin() + 1, statement, statement + 1);
}

}  // namespace

std::vector<TextFile> files_to_adapt(const Exercise& exercise, const std::vector<Entry>& entries,
                                     std::string_view id, std::optional<Language> only) {
    std::vector<std::string> merged = paths_of_model(exercise.path);
    for (const std::string& path : paths_of_tests(exercise.path)) {
        merged.push_back(path);
    }
    std::vector<TextFile> files;
    for (const Entry& entry : entries_used_by(exercise, entries)) {
        const std::string path = to_utf8(entry.path.substr(folder_of(exercise.path).size()));
        const bool is_python = use_of(path) == Use::python;
        const std::string text = is_python || extension_of(path) == ".md"
                                     ? decode_python(entry.bytes).value_or(entry.bytes)
                                     : entry.bytes;
        const bool is_given = std::any_of(exercise.given.begin(), exercise.given.end(),
                                          [&](const GivenFile& file) { return file.path == path; });
        const bool is_merged =
            !is_given && std::count(merged.begin(), merged.end(), entry.path) > 0;
        const bool is_in_other_language =
            only && (language_of_statement(path).value_or(*only) != *only ||
                     language_of_notes(path).value_or(*only) != *only);
        if (entry.path == exercise.path) {
            files.insert(files.begin(), {path, source_to_adapt(exercise, text, id, only)});
        } else if (!entry.fault && !is_merged && !is_in_other_language) {
            files.push_back({path, only && is_python ? exercise.in_language(text, *only) : text});
        }
    }
    place_statement(files, exercise);
    return files;
}

}  // namespace marelle::marking
