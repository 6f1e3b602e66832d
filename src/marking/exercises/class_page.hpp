#pragma once

#include <string>
#include <vector>

#include "marking/exercises/exercise.hpp"

/// The workshop as a teacher sets it for one class. docs/classes.md describes it.
namespace marelle::marking {

struct ClassPage {
    std::string title;
    /// The teacher's few words to the class.
    std::string words;
    /// For a test: the page holds only what the pupils may read.
    bool is_graded = false;
    /// In the teacher's order. They must outlive this.
    std::vector<const Exercise*> exercises;
};

/// One of the `<script type="text/plain">` elements that the workshop is made of.
struct PagePart {
    std::string id;
    std::string text;
};

/// The parts that differ from the whole workshop's. It refuses an exercise that comes twice, and a
/// test in which one exercise gives the answer to another.
Result<std::vector<PagePart>> parts_of(const ClassPage& page);

/// The file of the whole `workshop` with those parts in place of its own.
Result<std::string> with_parts(std::string workshop, const std::vector<PagePart>& parts);

/// True for a file that `with_parts` made.
bool is_class_page(std::string_view html);

}  // namespace marelle::marking
