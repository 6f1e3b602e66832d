#pragma once

#include "front/json.hpp"
#include "games/binero/front/front.hpp"

/// The JSON forms that the commands and the pages share.
namespace marelle::binero {

/// Rows of `0`, `1` and `.`, or null.
Json board_json(const std::optional<Board>& board);

/// A list of `{"cells": [[row, column], [row, column]], "same": true}`, in reading order.
Json signs_json(const std::vector<Sign>& signs);

Json verdict_json(const Verdict& verdict, Language language);
Json hints_json(std::span<const Hint> hints, Language language);
Json solution_json(const Answer& answer, const Diagnosis& diagnosis, Language language);

}  // namespace marelle::binero
