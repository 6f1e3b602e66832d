#pragma once

#include <string_view>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"

/// Who wrote what. docs/classes.md states the rules.
namespace marelle::marking {

/// The content of a folder or a zip, shared out between pupils.
struct Sharing {
    /// In the order of their names.
    std::vector<Submission> works;
    /// The files that went to no one. They may be the teacher's, so they fail nothing.
    Outlines left_out;
    /// What was assumed.
    std::vector<Message> notes;
};

/// The notes, then a sentence on what was left out, if anything was.
std::vector<Message> warnings_of(const Sharing& sharing);

/// Shares out the content of the folder or zip called `name`. The entries' paths start inside it.
/// It may be one pupil's or a whole class's.
Sharing find_hand_ins(const Exercise& exercise, std::string_view name,
                      const std::vector<Entry>& entries);

/// Puts every `origin` under `folder`, and counts each `serial` from `first`.
void settle(Sharing& sharing, const std::string& folder, int first = 0);

/// Shares out files that are known to be several pupils'.
Sharing share_as_class(const Exercise& exercise, Outlines files);

}  // namespace marelle::marking
