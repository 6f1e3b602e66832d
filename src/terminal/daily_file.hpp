#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "front/daily/attempts.hpp"
#include "marelle/result.hpp"

/// The puzzles of the day that were played at a terminal. Their file has the form of the page's
/// "my data", so that each takes in the other's.
namespace marelle {

/// By the computer's clock, in its time zone.
daily::Moment this_moment();

/// Those of one game; none if there is no file yet. A damaged file, or a newer one, is an error.
Result<daily::Attempts> read_attempts(std::string_view game);

/// Stores what `change` makes of a game's attempts, and gives them. It never replaces a file that
/// it cannot read.
Result<daily::Attempts> change_attempts(std::string_view game,
                                        const std::function<void(daily::Attempts&)>& change);

/// True if a file's text is meant as a player's data.
bool looks_like_player_data(std::string_view text);

/// Adds the attempts of such a text to those of this computer, and says how many were new.
Result<int> import_attempts(const std::string& text);

}  // namespace marelle
