#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/exercises/sections.hpp"

/// What pyodide-mkdocs and its theme keep outside a file of sections.
namespace marelle::marking {

/// Where the model answer and the tests of the starter at `path` may be, when each has its own
/// file.
std::vector<std::string> paths_of_model(std::string_view path);
std::vector<std::string> paths_of_tests(std::string_view path);

/// The sections that such files make. A starter has `env` between two lines `# --- HDR --- #`, and
/// its visible tests after a line `# Tests`.
std::vector<Section> sections_of_starter(std::string_view source);
Section section_of_file(SectionKind kind, std::string_view path, std::string_view source);

/// What `SANS=` says in the macro of `page` that shows the file `stem`; empty if nothing.
std::string forbidden_by_page(std::string_view page, std::string_view stem);

/// `page`, with its title as a heading if it is in a block of settings at its top.
std::string without_front_matter(std::string_view page);

}  // namespace marelle::marking
