#pragma once

#include "marking/cases.hpp"

/// A `Judge` for each of the six functions of the Binero exercise.
namespace marelle::marking {

std::optional<Fault> judge_transpose(const Case& call, const Value& got);
std::optional<Fault> judge_consecutif(const Case& call, const Value& got);
std::optional<Fault> judge_parite(const Case& call, const Value& got);
std::optional<Fault> judge_identique(const Case& call, const Value& got);
std::optional<Fault> judge_complete(const Case& call, const Value& got);
std::optional<Fault> judge_grille(const Case& call, const Value& got);

}  // namespace marelle::marking
