#include "marking/cases.hpp"

namespace marelle::marking {

Suite make_suite(Exercise exercise) {
    std::vector<Check> checks = exercise.game == Game::binero ? binero_checks()
                                : exercise.game == Game::maze ? maze_checks()
                                                              : cheese_checks();
    assert(checks.size() == exercise.functions.size());
    return {std::move(exercise), std::move(checks)};
}

}  // namespace marelle::marking
