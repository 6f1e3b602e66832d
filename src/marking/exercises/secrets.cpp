#include "marking/exercises/secrets.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

bool is_for_the_teacher(SectionKind kind) {
    using enum SectionKind;
    return kind == corr || kind == bug || kind == cases || kind == judges || kind == probes;
}

/// A top-level statement of `env`, with the comments above it.
struct EnvPart {
    std::string_view text;
    bool is_import = false;
    bool is_definition = false;
    bool can_fail = false;
    /// The names that it gives a value to, those whose content it changes, and those that it uses.
    Names assigned;
    Names changed;
    Names used;

    /// What it is there for. The other variables of a loop that fills a list are its own.
    const Names& subjects() const { return is_definition || changed.empty() ? assigned : changed; }
};

bool share_a_name(const Names& left, const Names& right) {
    return std::any_of(left.begin(), left.end(),
                       [&right](const std::string& name) { return right.contains(name); });
}

bool can_fail(const PythonLine& line) {
    return std::any_of(line.tokens.begin(), line.tokens.end(), [](const PythonToken& token) {
        const bool is_word = token.kind == PythonToken::Kind::word;
        return is_word ? token.text.starts_with("assert") || token.text == "AssertionError"
                       : token.text.find(">>> ") != std::string_view::npos;
    });
}

void add_targets(EnvPart& part, const PythonLine& line) {
    if (line[1] == "." || line[1] == "[") {
        part.changed.emplace(line[0]);
        return;
    }
    Names targets;
    for (const auto& [kind, text] : line.tokens) {
        if (text == "=") {
            part.assigned.merge(targets);
        } else if (kind == PythonToken::Kind::word) {
            targets.emplace(text);
        } else if (!targets.empty() && !contains(",)]:+-*", text.front())) {
            break;
        }
    }
}

void add_line(EnvPart& part, const PythonLine& line) {
    part.used.merge(names_in(line));
    part.can_fail |= can_fail(line);
    if (line.margin == 0 && !line.defined_name().empty()) {
        part.is_definition = true;
        part.assigned.emplace(line.defined_name());
    } else if (line[0] == "global") {
        part.assigned.merge(names_in(line));
        part.assigned.erase("global");
    } else if (!line.imported_modules().empty()) {
        part.is_import |= line.margin == 0;
    } else if (!part.is_definition) {
        add_targets(part, line);
    }
}

std::vector<EnvPart> parts_of_env(std::string_view env) {
    std::vector<EnvPart> parts;
    std::size_t start = 0;
    std::size_t end = 0;
    bool is_decorated = false;
    for (const PythonLine& line : python_lines(env)) {
        const bool goes_on =
            line.margin > 0 || is_decorated || is_among(line[0], "else elif except finally");
        if (parts.empty() || !goes_on) {
            parts.emplace_back();
            start = end;
        }
        end = line.end;
        is_decorated = line[0] == "@";
        parts.back().text = env.substr(start, end - start);
        add_line(parts.back(), line);
    }
    return parts;
}

/// `names`, with all that the statements which set them use.
Names with_needs(Names names, const std::vector<EnvPart>& parts) {
    for (std::size_t before = 0; before != names.size();) {
        before = names.size();
        for (const EnvPart& part : parts) {
            if (share_a_name(part.subjects(), names)) {
                names.insert(part.used.begin(), part.used.end());
            }
        }
    }
    return names;
}

/// The words of `prose` that cannot be its own: those set as code, or called, or spelt as no
/// language does. "Write a solution" does not mention a function `solution`.
Names names_in_prose(std::string_view prose) {
    Names names;
    bool is_code = false;
    for (const std::string_view part : split(prose, '`')) {
        for (const std::string& word : words_in(part)) {
            if (is_code || has_any(word.substr(1), "_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") ||
                word.front() == '_' || part.find(word + '(') != std::string_view::npos) {
                names.insert(word);
            }
        }
        is_code = !is_code;
    }
    return names;
}

/// The names that pupils meet. `of_model` are those that the model answer needs, which a pupil's
/// may need too: for these, any mention will do.
Names names_shown(const Exercise& exercise, std::string_view page, const Names& of_model) {
    std::string code =
        exercise.section(SectionKind::code).text + exercise.section(SectionKind::tests).text;
    for (const GivenFile& file : exercise.given) {
        code += use_of(file.path) == Use::python ? file.text : "";
    }
    std::string prose = exercise.statement.french + exercise.statement.english + std::string(page);
    for (const WrittenQuestion& question : exercise.questions) {
        prose += question.text.french + '\n' + question.text.english + '\n';
    }
    Names names = names_in(code);
    for (const Function& function : exercise.functions) {
        names.insert(function.name);
        for (const Wording& hint : function.hints) {
            prose += hint.french + '\n' + hint.english + '\n';
        }
    }
    for (const std::string& text : {prose, code}) {
        names.merge(names_in_prose(text));
        for (const std::string& word : words_in(text)) {
            if (of_model.contains(word)) {
                names.insert(word);
            }
        }
    }
    return names;
}

std::string hidden_code(const Exercise& exercise) {
    std::string code;
    for (const Section& section : exercise.sections) {
        if (section.is_hidden_test || is_for_the_teacher(section.kind)) {
            code += section.text;
        }
    }
    return code;
}

}  // namespace

void share_env(Exercise& exercise, std::string_view page) {
    const std::string& env = exercise.section(SectionKind::env).text;
    const std::vector<EnvPart> parts = parts_of_env(env);
    if (parts.empty()) {
        exercise.shared_env = env;
        return;
    }
    const Names of_model = with_needs(names_in(exercise.section(SectionKind::corr).text), parts);
    const Names shown = with_needs(names_shown(exercise, page, of_model), parts);
    const Names hidden = with_needs(names_in(hidden_code(exercise)), parts);
    Names withheld;
    std::vector<bool> is_withheld(parts.size());
    // What uses a name that is withheld cannot be handed out either.
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (std::size_t rank = 0; rank < parts.size(); ++rank) {
            const EnvPart& part = parts[rank];
            if (!is_withheld[rank] && !part.is_import && !share_a_name(part.subjects(), shown) &&
                (share_a_name(part.subjects(), hidden) || share_a_name(part.used, withheld))) {
                withheld.insert(part.subjects().begin(), part.subjects().end());
                is_withheld[rank] = has_grown = true;
            }
        }
    }
    for (std::size_t rank = 0; rank < parts.size(); ++rank) {
        exercise.shared_env += is_withheld[rank] ? "" : parts[rank].text;
    }
    exercise.shared_env = withheld.empty() ? env : exercise.shared_env;
    exercise.withheld.assign(withheld.begin(), withheld.end());
}

Result<void> find_hidden_tests(Exercise& exercise) {
    const std::vector<EnvPart> env = parts_of_env(exercise.section(SectionKind::env).text);
    for (Section& section : exercise.sections) {
        section.is_hidden_test = section.kind == SectionKind::secrets;
        if (section.kind != SectionKind::post && section.kind != SectionKind::stray) {
            continue;
        }
        const std::vector<PythonLine> lines = python_lines(section.text);
        const Names called = with_needs(names_in(section.text), env);
        section.is_hidden_test =
            std::any_of(lines.begin(), lines.end(), can_fail) ||
            std::any_of(env.begin(), env.end(), [&called](const EnvPart& part) {
                return part.can_fail && part.is_definition && share_a_name(part.assigned, called);
            });
        const Section& first = exercise.section_named(section.name);
        if (section.is_hidden_test && section.name == before_sections) {
            return section.refuse(Message("exercise.outside"));
        }
        if (section.is_hidden_test && &first != &section) {
            return section.refuse(first.line > 0
                                      ? Message("exercise.twice").with("line", first.line)
                                      : Message("exercise.subject"));
        }
    }
    return {};
}

}  // namespace marelle::marking
