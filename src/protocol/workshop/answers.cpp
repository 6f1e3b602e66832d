// The file of written answers, to and from the fields of the pupil's desk.

#include "marking/hand_ins/answers.hpp"

#include <nlohmann/json.hpp>

#include "marking/exercises/questions.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {
namespace {

Result<Json> give_read_answers(Request& request) {
    const std::vector<marking::Entry> entries = entries_of(request);
    return exercise_of(request).and_then([&](const OpenExercise* open) -> Result<Json> {
        const marking::Outlines files = outlines_of(open->exercise, entries);
        Json paths = Json::array();
        for (const marking::Outline* file : answer_files(open->exercise, files)) {
            if (const Result<std::string> text = answers_text(*file); !text) {
                return fail(Message("marking.remark")
                                .with("name", file->path)
                                .with("rule", text.error().message));
            }
            paths.push_back(file->path);
        }
        return Json{{"answers", answers_in(open->exercise, files, request.language)},
                    {"paths", std::move(paths)}};
    });
}

Result<Json> give_written_answers(Request& request) {
    const std::vector<std::string> answers = texts_at(request, "answers");
    return exercise_of(request).map([&](const OpenExercise* open) {
        return Json{{"text", write_answers(open->exercise, request.language, answers)}};
    });
}

}  // namespace

Operations answer_operations() {
    return {{"read_answers", give_read_answers}, {"write_answers", give_written_answers}};
}

}  // namespace marelle::protocol
