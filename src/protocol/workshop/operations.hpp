#pragma once

#include <memory>
#include <vector>

#include "front/request.hpp"
#include "marking/run/marking.hpp"

/// The parts of `workshop_operations`. The workshop's protocol types describe them.
namespace marelle::protocol {

Operations file_operations();
Operations exercise_operations();
Operations batch_operations();
Operations answer_operations();

/// The files under `entries`.
std::vector<marking::Entry> entries_of(Request& request);

/// An exercise that the page has asked for, with its suite once its Python has been run.
struct OpenExercise {
    marking::Exercise exercise;
    std::shared_ptr<const marking::Suite> suite;
};

/// The one that the request names, after a `check` of the fields read so far. It stays open.
Result<OpenExercise*> exercise_of(Request& request, std::string_view path = "exercise");

/// Gives `{number}` for the marking of `hand_ins`, which the page then drives.
Json begin_batch(OpenExercise& open, std::vector<marking::HandIn> hand_ins,
                 marking::Depth depth = marking::Depth::full);

/// The report of the batch that the field `number` names, which must be complete and of that
/// exercise.
Result<marking::Report> finished_report(Request& request, const OpenExercise& open);

/// The list of texts at `path`.
std::vector<std::string> texts_at(Request& request, const std::string& path);

}  // namespace marelle::protocol
