#pragma once

#include <string>
#include <string_view>

/// Unicode's box-drawing characters.
namespace marelle {

/// The bits of the lines that leave a character's centre.
enum Arms { arm_left = 1, arm_right = 2, arm_up = 4, arm_down = 8 };

/// The arms of one character, thin, thick or double; none if it draws no box.
int arms_of(std::string_view character);

/// True if `text` may have a box-drawing character.
bool has_boxes(std::string_view text);

/// `text` with a `-`, a `|` or a `+` for each box-drawing character.
std::string plain_boxes(std::string_view text);

}  // namespace marelle
