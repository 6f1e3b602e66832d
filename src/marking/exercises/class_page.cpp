#include "marking/exercises/class_page.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "base/text.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/exercises/load.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

std::string opening_of_part(std::string_view id) {
    return R"(<script type="text/plain" id=")" + std::string(id) + "\">";
}

/// What a pupil's code is kept under.
std::string kept_name(const Exercise& exercise) {
    return exercise.is_built_in ? exercise.name : work_id(exercise);
}

/// A function that `asker` has the pupils write and that `giver` hands out; empty if there is none.
std::string answer_given(const Exercise& giver, const Exercise& asker) {
    if (asker.kind == ExerciseKind::test) {
        return "";
    }
    const std::vector<std::string> asked = asker.function_names();
    // What is given to be mended is the answer but for a line or two.
    const bool is_to_mend = giver.kind == ExerciseKind::mend;
    const std::string given =
        giver.shared_env + '\n' + (is_to_mend ? giver.section(SectionKind::code).text : "");
    for (const PythonLine& line : python_lines(given)) {
        if (line.margin == 0 && std::count(asked.begin(), asked.end(), line.defined_name()) > 0) {
            return std::string(line.defined_name());
        }
    }
    return "";
}

Result<void> check_pair(const Exercise& first, const Exercise& second, bool is_graded) {
    const auto about_both = [&](Message message) {
        return fail(std::move(message).with("first", first.name).with("second", second.name));
    };
    if (kept_name(first) == kept_name(second)) {
        return about_both(Message("class.page.twice"));
    }
    if (const std::string name = answer_given(first, second); is_graded && !name.empty()) {
        return about_both(Message("class.page.gives_away").with("function", name));
    }
    return {};
}

Result<void> check_choice(const ClassPage& page) {
    if (page.exercises.empty()) {
        return fail(Message("class.page.empty"));
    }
    for (const Exercise* const& first : page.exercises) {
        for (const Exercise* const& second : page.exercises) {
            if (&first == &second) {
                continue;
            }
            if (Result<void> fit = check_pair(*first, *second, page.is_graded); !fit) {
                return fit;
            }
        }
    }
    return {};
}

/// Only a built-in exercise that is set for practice comes with its answers.
std::vector<TextFile> files_for_class(Exercise exercise, bool is_graded) {
    if (exercise.is_built_in && !is_graded) {
        std::vector<TextFile> files;
        for (const Entry& entry : built_in_entries(exercise.name)) {
            if (!language_of_notes(entry.path)) {
                files.push_back({exercise.name + '/' + entry.path, entry.bytes});
            }
        }
        return files;
    }
    if (is_graded) {
        for (Function& function : exercise.functions) {
            function.hints.clear();
        }
    }
    return pupils_copy(exercise);
}

/// The course, and the prepared suites but for those of exercises that come with their answers.
std::vector<PagePart> emptied_answers(const ClassPage& page) {
    std::vector<PagePart> parts{{"course", ""}};
    for (const std::string& name : built_in_names()) {
        const auto is_it = [&name](const Exercise* exercise) {
            return exercise->is_built_in && exercise->name == name;
        };
        if (page.is_graded || std::none_of(page.exercises.begin(), page.exercises.end(), is_it)) {
            parts.push_back({"suite-" + name, ""});
        }
    }
    return parts;
}

/// A test has a place of its own in the browser, so that nobody starts it with earlier code. A
/// page that is made again to mend a statement keeps that place.
std::string storage_scope(const ClassPage& page) {
    std::string identity = page.title;
    for (const Exercise* exercise : page.exercises) {
        identity += '\n' + kept_name(*exercise);
    }
    return page.is_graded ? "test." + std::to_string(hash_of(identity)) + '.' : "";
}

}  // namespace

Result<std::vector<PagePart>> parts_of(const ClassPage& page) {
    return check_choice(page).map([&page] {
        Json json{{"title", page.title}, {"words", page.words}, {"graded", page.is_graded}};
        json["exercises"] = list_of(page.exercises, [&page](const Exercise* exercise) {
            return Json{{"name", exercise->name},
                        {"built_in", exercise->is_built_in},
                        {"entries", files_json(files_for_class(*exercise, page.is_graded))}};
        });
        // Without `<`, no text of the teacher's can end the element that holds it.
        std::vector<PagePart> parts = emptied_answers(page);
        parts.push_back({"class", replace_all(json_line(json), "<", "\\u003c")});
        parts.push_back({"scope", storage_scope(page)});
        return parts;
    });
}

Result<std::string> with_parts(std::string workshop, const std::vector<PagePart>& parts) {
    for (const PagePart& part : parts) {
        const std::string opening = opening_of_part(part.id);
        const std::size_t found = workshop.find(opening);
        const std::size_t end = workshop.find("</script>", found);
        if (end == std::string::npos) {
            return fail(Message("class.page.other_workshop"));
        }
        workshop.replace(found + opening.size(), end - found - opening.size(), part.text);
    }
    return workshop;
}

bool is_class_page(std::string_view html) {
    return html.find(opening_of_part("class") + '{') != std::string_view::npos;
}

}  // namespace marelle::marking
