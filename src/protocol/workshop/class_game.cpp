// A pupil's game, as the files that the teacher's page runs.

#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "marking/exercises/handout.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

/// The pupil's window, or else their launcher, the handout's window or the file that was marked.
std::string starting_file(const marking::Exercise& exercise, const marking::HandIn& hand_in) {
    const std::string& marked = hand_in.sources.front().path;
    for (const marking::TextFile& file : hand_in.sources) {
        if (hand_in.window ? file.text == hand_in.window->text
                           : marking::base_name(file.path) == "main.py") {
            return file.path;
        }
    }
    return exercise.window.empty() ? marked
                                   : std::string(marking::folder_of(marked)) + exercise.window;
}

Json pupils_game_json(const marking::Exercise& exercise, const marking::HandIn& hand_in,
                      Language language) {
    Json json{{"main", starting_file(exercise, hand_in)}};
    json["data"] = Json::object();
    // The handout stands in for what was not handed back, and the marked file may have been
    // renamed.
    const marking::TextFile& marked = hand_in.sources.front();
    const std::string folder(marking::folder_of(marked.path));
    for (const marking::TextFile& file : handout(exercise, language)) {
        if (marking::use_of(file.path) == marking::Use::python) {
            json["files"][folder + file.path] =
                file.path == exercise.file_name() ? marked.text : file.text;
        } else {
            json["data"][folder + file.path] = to_base64(file.text);
        }
    }
    for (const marking::TextFile& file : hand_in.sources) {
        json["files"][file.path] = file.text;
    }
    for (const marking::Entry& file : hand_in.data) {
        if (!file.fault) {
            json["data"][file.path] = to_base64(file.bytes);
        }
    }
    return json;
}

}  // namespace

Result<Json> give_pupils_game(Request& request) {
    return class_of(request).and_then([&request](OpenClass* open) {
        return row_at(request, *open).and_then([&](const marking::Row* row) -> Result<Json> {
            const marking::HandIn hand_in = row->work ? marked_hand_in_of(*row) : marking::HandIn();
            if (hand_in.sources.empty()) {
                return fail(Message("marking.no_python"));
            }
            return pupils_game_json(*open->room.exercise, hand_in, request.language);
        });
    });
}

}  // namespace marelle::protocol
