#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marelle/message.hpp"
#include "marking/entry.hpp"
#include "marking/exercises/sections.hpp"
#include "marking/services.hpp"

/// Marking pupils' Python. The engine chooses the calls and judges what comes back; a front end
/// runs the harness of data/harness in between. docs/exercises.md gives the format.
namespace marelle::marking {

enum class ExerciseKind { write, complete, mend, test, bot, project };

std::string_view name_of(ExerciseKind kind);

/// What gets a verdict.
struct Function {
    /// A `method` may be in any class. A `program` is a script that is judged whole.
    enum class Form { function, method, program };

    std::string name;
    Form form = Form::function;
    int points = 1;
    std::vector<Wording> hints;
    /// The names, `.methods`, modules, keywords and operators that it must do without.
    std::vector<std::string> forbidden;
};

/// One that pupils answer in words, and that the teacher marks.
struct WrittenQuestion {
    /// As the statement gives it: `3`, or `3b`.
    std::string number;
    Wording text;
    int points = 1;
};

/// A mistake that pupils make, for their own tests to catch.
struct Bug {
    Wording nudge;
    /// `env` and `corr`, with the mistake.
    std::string source;
    /// Where its section starts.
    int line = 0;
};

/// A file that is handed out beside the starter. Both texts may hold two languages. Those of
/// a file that is not text are its bytes.
struct GivenFile {
    std::string path;
    std::string text;
    std::string solution;
};

/// What a teacher is told of their exercise.
struct Finding {
    bool ok = false;
    Message text;
    /// The line that `text` speaks of, or 0; and its file, unless that is the exercise's Python.
    int line = 0;
    std::string file;
};

struct Exercise {
    std::string name;
    /// What its header calls it, to tell it from others with the same file and functions.
    std::string id;
    /// That of its Python file, among the entries that it was loaded from.
    std::string path;
    /// The file to write, without `.py`.
    std::string module;
    Wording title;
    /// As pupils get it, with the pictures that it shows. The findings say what it lost.
    Wording statement;
    std::vector<TextFile> pictures;
    std::vector<Finding> statement_findings;
    Wording level;
    Wording programme;
    ExerciseKind kind = ExerciseKind::write;
    std::string game;
    int order = 0;
    int minutes = 0;
    /// In the statement's order. There is at least one.
    std::vector<Function> functions;
    std::vector<WrittenQuestion> questions;
    /// The notes for the examiner, in Markdown. Nothing that pupils get has them.
    Wording examiner;
    std::vector<Bug> bugs;
    std::vector<Section> sections;
    std::vector<GivenFile> given;
    /// What is handed out of `env`, and its names that are not, since only hidden sections use
    /// them.
    std::string shared_env;
    std::vector<std::string> withheld;
    /// What the header and the statement forbid, as they write it.
    std::string forbidden;
    /// The given file that is a window to complete, and the function that must call all the others.
    std::string window;
    std::string calls_all;
    bool asks_report = false;
    bool is_built_in = false;
    /// True for what `pupils_copy` makes, with which no class may be marked.
    bool is_pupils_copy = false;
    /// The game's own trial of the last function, or null; and the words that follow its name.
    const TrialKind* trial = nullptr;
    std::string trial_settings;
    /// Where a failing call is drawn, or null; and all that it may ask for by name.
    const Board* board = nullptr;
    const Services* services = nullptr;

    std::string file_name() const { return module + ".py"; }
    /// False too for a `corr` that only stands in for one, as `pass` does.
    bool has_model() const;
    std::vector<std::string> function_names() const;

    /// The first section of that name; an empty one if there is none.
    const Section& section_named(std::string_view section_name) const;
    const Section& section(SectionKind wanted) const { return section_named(name_of(wanted)); }

    /// The sections of tests, the visible one first.
    std::vector<const Section*> test_sections() const;

    /// `source` without the lines that are for the other language.
    std::string in_language(std::string_view source, Language language) const;

    /// A section as it is run, on the lines that it has in the file.
    std::string python(const Section& wanted) const;
    std::string python(SectionKind wanted) const { return python(section(wanted)); }
};

/// The name under which pupils' code is kept for a teacher's own exercise.
std::string work_id(const Exercise& exercise);

}  // namespace marelle::marking
