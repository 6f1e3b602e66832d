#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marking/entry.hpp"

/// The pictures that a statement's Markdown shows.
namespace marelle::marking {

/// The media type of a picture that statements may show, by its name; empty for any other file.
std::string_view picture_type(std::string_view path);

/// The paths of those that `page` names inside its own folder, from that folder.
std::vector<std::string> pictures_named_by(std::string_view page);

/// `page`, where the address of each picture is either `#` or the escaped path of one of
/// `pictures`. Adds those from the `entries` under `folder`, and to `faults` why others are `#`.
std::string with_pictures(std::string_view page, const std::vector<Entry>& entries,
                          std::string_view folder, std::vector<TextFile>& pictures,
                          std::vector<Error>& faults);

}  // namespace marelle::marking
