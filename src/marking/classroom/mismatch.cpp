#include "marking/classroom/mismatch.hpp"

#include <algorithm>
#include <limits>

#include "marking/exercises/load.hpp"

namespace marelle::marking {
namespace {

/// How many of the works define some function of `exercise`, then how few they lack and how many
/// they have.
std::pair<std::size_t, int> fit_of(const Exercise& exercise, const std::vector<Submission>& works) {
    std::pair<std::size_t, int> fit;
    for (const Submission& work : works) {
        int defined = 0;
        for (const Function& function : exercise.functions) {
            const auto defines = [&function](const Outline& file) {
                return file.defines.contains(function.name);
            };
            defined += int{std::any_of(work.files.begin(), work.files.end(), defines)};
        }
        fit.first += defined > 0 ? 1 : 0;
        fit.second += 3 * defined - static_cast<int>(exercise.functions.size());
    }
    return fit;
}

}  // namespace

std::optional<Mismatch> mismatch_of(const Exercise& exercise,
                                    const std::vector<Submission>& works) {
    const auto coders = static_cast<std::size_t>(
        std::count_if(works.begin(), works.end(), [](const Submission& work) {
            return std::any_of(work.files.begin(), work.files.end(),
                               [](const Outline& file) { return !file.defines.empty(); });
        }));
    const std::size_t fitting = fit_of(exercise, works).first;
    if (2 * fitting >= coders || exercise.kind == ExerciseKind::test ||
        exercise.functions[0].form == Function::Form::program) {
        return std::nullopt;
    }
    std::optional<Mismatch> mismatch;
    if (fitting == 0 && coders > 1) {
        mismatch = {Message("class.mismatch").with("title", exercise.title.message())};
    }
    if (exercise.services == nullptr) {
        return mismatch;
    }
    std::pair<std::size_t, int> best{coders / 2 + 1, std::numeric_limits<int>::min()};
    for (const Exercise& other : course(*exercise.services).value_or(std::vector<Exercise>())) {
        if (const auto fit = fit_of(other, works); fit > best) {
            best = fit;
            mismatch = {Message("class.mismatch.other")
                            .with("title", exercise.title.message())
                            .with("other", other.title.message())
                            .with("name", other.name),
                        other.name};
        }
    }
    return mismatch;
}

}  // namespace marelle::marking
