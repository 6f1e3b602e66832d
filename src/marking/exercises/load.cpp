#include "marking/exercises/load.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/exercises/header.hpp"
#include "marking/exercises/pictures.hpp"
#include "marking/exercises/questions.hpp"
#include "marking/exercises/secrets.hpp"
#include "marking/exercises/statement.hpp"
#include "marking/exercises/theme.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view english_statement = "statement.md";
constexpr std::string_view french_statements =
    "enonce.md Enonce.md énoncé.md Énoncé.md e\u0301nonce\u0301.md sujet.md";
constexpr std::string_view english_notes = "examiner.md";
constexpr std::string_view french_notes = "examinateur.md";

Result<std::string> text_of(const Entry& entry) {
    Result<std::string> text = entry.fault ? fail(*entry.fault) : decode_python(entry.bytes);
    return text.map_error([&entry](const Error& error) {
        return Error{Message("marking.remark")
                         .with("name", base_name(entry.path))
                         .with("rule", error.message)};
    });
}

/// The first of `entries` that has one of the `paths`, or null.
const Entry* entry_among(const std::vector<Entry>& entries, const std::vector<std::string>& paths) {
    const auto found = std::find_if(entries.begin(), entries.end(), [&paths](const Entry& entry) {
        return std::find(paths.begin(), paths.end(), entry.path) != paths.end();
    });
    return found == entries.end() ? nullptr : &*found;
}

/// The sections of `main`, or else those that it makes with the files beside it.
Result<std::vector<Section>> sections_around(const Entry& main, const std::vector<Entry>& entries) {
    const std::string source = *text_of(main);
    if (has_sections(source)) {
        return read_sections(source);
    }
    std::vector<Section> sections = sections_of_starter(source);
    for (const auto& [kind, paths] : {std::pair{SectionKind::corr, paths_of_model(main.path)},
                                      std::pair{SectionKind::secrets, paths_of_tests(main.path)}}) {
        if (const Entry* entry = entry_among(entries, paths)) {
            const Result<std::string> text = text_of(*entry);
            if (!text) {
                return fail(text.error());
            }
            sections.push_back(section_of_file(kind, entry->path, *text));
        }
    }
    return sections;
}

/// The one Python file that has sections; failing that, the one that has a file of tests beside it.
Result<const Entry*> main_entry(const std::vector<Entry>& entries, std::string_view file) {
    std::vector<const Entry*> found;
    std::vector<const Entry*> starters;
    std::optional<Error> unread;
    for (const Entry& entry : entries) {
        if (file.empty() ? use_of(entry.path) == Use::python : entry.path == file) {
            const Result<std::string> text = text_of(entry);
            unread = text ? unread : text.error();
            if (text && has_sections(*text)) {
                found.push_back(&entry);
            } else if (text && entry_among(entries, paths_of_tests(entry.path)) != nullptr) {
                starters.push_back(&entry);
            }
        }
    }
    found = found.empty() ? starters : found;
    if (found.size() > 1) {
        return fail(Message("exercise.several")
                        .with("first", found[0]->path)
                        .with("second", found[1]->path));
    }
    if (found.empty()) {
        return fail(unread.value_or(Error{Message("exercise.no_sections")}));
    }
    return found.front();
}

/// `exercise.py` is named after its folder.
std::string name_from(std::string_view container, std::string_view path) {
    const std::string_view stem = base_name(path).substr(0, base_name(path).find(".py"));
    const std::size_t slash = path.rfind('/');
    const std::string_view folder =
        slash == std::string_view::npos ? container : base_name(path.substr(0, slash));
    if (!is_among(lower_case(stem), "exercise exercice") || folder.empty() || folder == path) {
        return to_utf8(stem);
    }
    return to_utf8(use_of(folder) == Use::zip ? stem_of(folder) : folder);
}

std::string module_from(std::string name) {
    std::replace_if(
        name.begin(), name.end(),
        [](char character) {
            return !is_python_name(std::string{'_', character});
        },
        '_');
    const bool is_taken = name + ".py" == tests_file || name == context_module;
    return is_python_name(name) && !is_taken ? name : "exo_" + name;
}

std::string title_in(std::string_view statement) {
    const std::string_view first = trim(statement).substr(0, trim(statement).find('\n'));
    return first.starts_with("# ") ? std::string(trim(first.substr(2))) : "";
}

/// A site's page without what pupils must not see.
std::string page_for_pupils(std::string_view page) {
    std::vector<Error> left_out;
    return closed_up(with_hidden_erased(page, left_out));
}

/// Makes the statement at `path` what pupils get, and takes its pictures.
void read_statement(Exercise& exercise, std::string& statement, const std::string& path,
                    const std::vector<Entry>& entries) {
    std::vector<Error> left_out;
    std::vector<Error> faults;
    statement = with_hidden_erased(statement, left_out);
    statement =
        with_pictures(statement, entries, folder_of(exercise.path), exercise.pictures, faults);
    statement = without_front_matter(closed_up(statement));
    for (const std::vector<Error>* errors : {&faults, &left_out}) {
        for (const Error& error : *errors) {
            const Message text = Message("exercise.statement.at")
                                     .with("file", path)
                                     .with("line", error.place.line)
                                     .with("cause", error.message);
            exercise.statement_findings.push_back(
                {errors == &left_out, text, error.place.line, path});
        }
    }
}

/// Takes the statements, the examiner's notes and the given files from beside the Python file.
/// Gives the French statement as it is written, with its macros.
Result<std::string> read_beside(Exercise& exercise, const std::vector<Entry>& entries,
                                std::string_view folder) {
    Wording paths;
    for (const Entry& entry : entries) {
        if (!entry.path.starts_with(folder) || entry.path.ends_with('/')) {
            continue;
        }
        const std::string path = to_utf8(entry.path.substr(folder.size()));
        const auto given = std::find_if(exercise.given.begin(), exercise.given.end(),
                                        [&](const GivenFile& file) { return file.path == path; });
        std::string* text = nullptr;
        if (given != exercise.given.end()) {
            text = &given->text;
        } else if (path == english_statement) {
            text = &exercise.statement.english;
            paths.english = path;
        } else if (is_among(path, french_statements)) {
            text = &exercise.statement.french;
            paths.french = path;
        } else if (path == english_notes) {
            text = &exercise.examiner.english;
        } else if (path == french_notes) {
            text = &exercise.examiner.french;
        } else {
            continue;
        }
        const Result<std::string> content = text_of(entry);
        const bool may_be_bytes = given != exercise.given.end() && use_of(path) != Use::python;
        if (!content && (!may_be_bytes || entry.fault)) {
            return fail(content.error());
        }
        *text = content.value_or(entry.bytes);
    }
    std::string written = exercise.statement.in(Language::french);
    read_statement(exercise, exercise.statement.french, paths.french, entries);
    read_statement(exercise, exercise.statement.english, paths.english, entries);
    return written;
}

Result<void> check_given(const Exercise& exercise) {
    const Section& header = exercise.section(SectionKind::exercise);
    bool has_window = exercise.window.empty();
    for (const GivenFile& file : exercise.given) {
        has_window |= file.path == exercise.window;
        if (file.text.empty()) {
            return header.refuse(Message("exercise.path").with("file", file.path));
        }
        const bool is_of_a_paper =
            file.path == answers_file || file.path == english_notes || file.path == french_notes;
        if ((is_of_a_paper && !exercise.questions.empty()) || has_sections(file.text) ||
            file.path == exercise.file_name() || file.path == tests_file ||
            stem_of(file.path) == context_module) {
            return header.refuse(Message("exercise.reserved").with("file", file.path));
        }
    }
    if (!has_window) {
        return header.refuse(Message("exercise.not_given").with("file", exercise.window));
    }
    return {};
}

Result<void> read_given_solutions(Exercise& exercise) {
    for (GivenFile& file : exercise.given) {
        file.solution = file.text;
    }
    for (const Section& section : exercise.sections) {
        if (section.kind != SectionKind::corr || section.subject.empty()) {
            continue;
        }
        const auto file =
            std::find_if(exercise.given.begin(), exercise.given.end(),
                         [&](const GivenFile& each) { return each.path == section.subject; });
        if (file == exercise.given.end()) {
            return section.refuse(Message("exercise.not_given").with("file", section.subject));
        }
        Preamble preamble = preamble_of(section);
        const Result<std::string> solution = patched(file->text, section, preamble.remarks);
        if (!solution || !preamble.code.empty()) {
            return solution ? section.refuse(Message("exercise.only_comments"), preamble.code_line)
                            : fail(solution.error());
        }
        file->solution = *solution;
    }
    return {};
}

/// A pupils' copy has no model, and may have no tests either.
Result<void> check_tests(const Exercise& exercise) {
    const auto has = [&](SectionKind kind) { return !trim(exercise.section(kind).text).empty(); };
    if (has(SectionKind::cases) && !exercise.has_model()) {
        return exercise.section(SectionKind::cases).refuse(Message("exercise.no_model"));
    }
    const bool is_tested = exercise.kind == ExerciseKind::test
                               ? !exercise.bugs.empty()
                               : !exercise.test_sections().empty() || has(SectionKind::cases) ||
                                     exercise.trial != nullptr;
    if (!is_tested && (exercise.has_model() || exercise.section(SectionKind::exercise).line == 0)) {
        return fail(exercise.kind == ExerciseKind::test ? Message("exercise.no_bugs")
                                                        : Message("exercise.no_tests"));
    }
    return {};
}

}  // namespace

std::optional<Language> language_of_statement(std::string_view path) {
    if (path == english_statement) {
        return Language::english;
    }
    return is_among(path, french_statements) ? std::optional(Language::french) : std::nullopt;
}

std::optional<Language> language_of_notes(std::string_view path) {
    if (path != english_notes && path != french_notes) {
        return std::nullopt;
    }
    return path == french_notes ? Language::french : Language::english;
}

bool holds_exercise(const std::vector<Entry>& entries) {
    return std::any_of(entries.begin(), entries.end(), [&entries](const Entry& entry) {
        // A pupil may well have a file of tests, but has no model answer.
        return use_of(entry.path) == Use::python &&
               (has_sections(text_of(entry).value_or("")) ||
                entry_among(entries, paths_of_model(entry.path)) != nullptr);
    });
}

std::vector<std::string> paths_wanted_by(const Entry& entry) {
    const Result<std::string> text = text_of(entry);
    if (!text || use_of(entry.path) == Use::skip) {
        return {};
    }
    if (language_of_statement(base_name(entry.path)) || base_name(entry.path) == site_page) {
        std::vector<std::string> paths = pictures_named_by(page_for_pupils(*text));
        for (std::string& path : paths) {
            path.insert(0, folder_of(entry.path));
        }
        return paths;
    }
    const Exercise exercise{.sections = read_sections(*text).value_or(std::vector<Section>())};
    std::vector<std::string_view> names = words_of(french_statements);
    names.insert(names.end(), {english_statement, english_notes, french_notes, site_page});
    const Preamble header = preamble_of(exercise.section(SectionKind::exercise));
    for (const Remark& remark : header.remarks) {
        const std::vector<std::string_view> parts = split(remark.text, ':');
        if (parts.size() == 2 && lower_case(parts[0]).starts_with("files")) {
            const std::vector<std::string_view> files = split(parts[1], ',');
            names.insert(names.end(), files.begin(), files.end());
        }
    }
    std::vector<std::string> paths = paths_of_model(entry.path);
    for (const std::string& path : paths_of_tests(entry.path)) {
        paths.push_back(path);
    }
    for (const std::string_view name : names) {
        paths.push_back(std::string(folder_of(entry.path)) + inner_path(trim(name)));
    }
    return paths;
}

std::vector<Entry> entries_used_by(const Exercise& exercise, const std::vector<Entry>& entries) {
    const std::string folder(folder_of(exercise.path));
    std::vector<std::string> paths = paths_wanted_by(*entry_among(entries, {exercise.path}));
    for (const std::string& path : std::vector(paths)) {
        const Entry* entry = extension_of(path) == ".md" ? entry_among(entries, {path}) : nullptr;
        if (entry != nullptr) {
            const std::vector<std::string> pictures = paths_wanted_by(*entry);
            paths.insert(paths.end(), pictures.begin(), pictures.end());
        }
    }
    for (const GivenFile& file : exercise.given) {
        paths.push_back(folder + file.path);
    }
    paths.push_back(exercise.path);
    std::vector<Entry> used;
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(used), [&](const Entry& entry) {
        return std::find(paths.begin(), paths.end(), entry.path) != paths.end();
    });
    return used;
}

Result<Exercise> load_exercise(std::string_view name, const std::vector<Entry>& entries,
                               const Services& services, std::string_view file) {
    const Result<const Entry*> main = main_entry(entries, file);
    auto sections =
        main.and_then([&entries](const Entry* entry) { return sections_around(*entry, entries); });
    if (!sections) {
        return fail(sections.error());
    }
    const std::string& path = (*main)->path;
    Exercise exercise{.name = name_from(name, path),
                      .path = path,
                      .sections = std::move(*sections),
                      .services = &services};
    exercise.module = module_from(exercise.name);
    const std::string folder(folder_of(path));
    const Entry* site = entry_among(entries, {folder + std::string(site_page)});
    const std::string page = site != nullptr ? text_of(*site).value_or("") : "";
    const auto forbid_as_the_theme = [&](const std::string& statement) {
        exercise.forbidden += ' ' + forbidden_by_page(statement + page, stem_of(path));
    };
    const Result<void> read = read_header(exercise)
                                  .and_then([&] { return read_beside(exercise, entries, folder); })
                                  .map(forbid_as_the_theme)
                                  .and_then([&] { return read_questions(exercise); })
                                  .and_then([&] { return check_given(exercise); })
                                  .and_then([&] { return read_given_solutions(exercise); })
                                  .and_then([&] { return find_hidden_tests(exercise); })
                                  .and_then([&] { return read_functions(exercise); })
                                  .and_then([&] { return read_bugs(exercise); })
                                  .and_then([&] { return check_tests(exercise); })
                                  .map([&] { share_env(exercise, page_for_pupils(page)); });
    if (!read) {
        return fail(read.error());
    }
    if (exercise.statement.empty() && !page.empty()) {
        exercise.statement_findings.push_back(
            {true, Message("exercise.statement.site").with("file", site_page)});
    }
    if (exercise.title.empty()) {
        exercise.title = {title_in(exercise.statement.french),
                          title_in(exercise.statement.english)};
    }
    if (exercise.title.empty()) {
        exercise.title.french = exercise.name;
    }
    return exercise;
}

}  // namespace marelle::marking
