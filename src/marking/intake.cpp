#include "marking/intake.hpp"

namespace marelle::marking {
namespace {

using Action = FilePlan::Action;

constexpr int stored_method = 0;
constexpr int deflated_method = 8;

bool exceeds(std::int64_t count, std::size_t most) {
    return count > static_cast<std::int64_t>(most);
}

bool holds_too_much(std::int64_t bytes, std::int64_t entries) {
    return exceeds(bytes, limits::zip_bytes) || exceeds(entries, limits::entries);
}

bool is_exhausted(const Intake& intake) {
    return holds_too_much(intake.bytes, intake.entries) ||
           exceeds(intake.inflated, limits::zip_work);
}

std::size_t most_bytes_of(std::string_view path) {
    if (extension_of(path) == ".zip") {
        return limits::inner_zip_bytes;
    }
    if (extension_of(path) == ".ipynb") {
        return limits::notebook_bytes;
    }
    if (may_be_work_file(path)) {
        return limits::work_file_bytes;
    }
    return is_data(path) ? limits::data_bytes : limits::python_bytes;
}

/// Some pupils' pictures must not take the place of another's few lines of settings.
bool has_room_for_data(const Intake& intake, std::int64_t size) {
    constexpr std::int64_t small = 64 << 10;
    return !exceeds(intake.data + size, limits::class_data_bytes * (size <= small ? 2 : 1));
}

FilePlan plan_file(const Listed& file, Purpose purpose, int depth, Intake& intake) {
    const std::string path = depth > 0 ? inner_path(file.name) : file.name;
    const Use use = path.empty() ? Use::skip : use_of(path, purpose);
    if (use == Use::skip) {
        return {path};
    }
    intake.entries += depth > 0 ? 1 : 0;
    if (use == Use::other && !is_data(path)) {
        return {path, Action::name};
    }
    if (file.is_locked || (file.method != stored_method && file.method != deflated_method)) {
        return {path, Action::name, Obstacle::odd_zip};
    }
    if (exceeds(file.size, most_bytes_of(path)) && (use != Use::zip || depth > 0)) {
        return {path, Action::name, Obstacle::large_file};
    }
    if (use == Use::zip && depth >= limits::zip_depth) {
        return {path, Action::name, Obstacle::deep_zip};
    }
    // A work file holds code, which other pupils' data must not crowd out.
    const bool is_code = use == Use::python || may_be_work_file(path);
    if (use == Use::other && !is_code && !has_room_for_data(intake, file.size)) {
        return {path, Action::name, Obstacle::much_data};
    }
    intake.data += use == Use::other && !is_code ? file.size : 0;
    intake.bytes += is_code && depth > 0 ? file.size : 0;
    intake.inflated += depth > 0 ? file.size : 0;
    return {path, use == Use::zip ? Action::open : Action::read};
}

int megabytes_in(std::size_t bytes) {
    return static_cast<int>(bytes >> 20);
}

}  // namespace

std::string_view name_of(Obstacle obstacle) {
    constexpr std::array names{"large_file", "much_data", "large_zip", "deep_zip",
                               "bad_zip",    "odd_zip",   "no_python"};
    return names.at(static_cast<std::size_t>(obstacle));
}

Error error_of(Obstacle obstacle, std::string_view path) {
    switch (obstacle) {
        case Obstacle::large_file:
            return file_too_large(most_bytes_of(path));
        case Obstacle::much_data:
            return {Message("marking.much_data")
                        .with("own", megabytes_in(limits::hand_in_bytes))
                        .with("all", megabytes_in(limits::class_data_bytes))};
        case Obstacle::large_zip:
            return {Message("marking.large_zip")
                        .with("megabytes", megabytes_in(limits::zip_bytes))
                        .with("files", static_cast<int>(limits::entries))};
        case Obstacle::deep_zip:
            return {Message("marking.deep_zip")};
        case Obstacle::bad_zip:
            return {Message("marking.bad_zip")};
        case Obstacle::odd_zip:
            return {Message("marking.odd_zip")};
        case Obstacle::no_python:
            break;
    }
    return {Message("marking.no_python")};
}

std::vector<FilePlan> plan_files(std::span<const Listed> files, Purpose purpose, int depth,
                                 Intake& intake) {
    const std::int64_t inflated = intake.inflated;
    std::vector<FilePlan> plans;
    for (const Listed& file : files) {
        plans.push_back(plan_file(file, purpose, depth, intake));
    }
    if (depth > 0 && is_exhausted(intake)) {
        intake.inflated = holds_too_much(intake.bytes, intake.entries) ? inflated : intake.inflated;
        plans.clear();
    }
    return plans;
}

std::optional<Obstacle> close_zip(const Intake& before, Intake& intake) {
    if (!is_exhausted(intake)) {
        return intake.entries == before.entries ? std::optional(Obstacle::no_python) : std::nullopt;
    }
    // A zip that takes most of what is allowed is the one at fault, and costs its neighbours
    // nothing.
    if (holds_too_much(2 * (intake.bytes - before.bytes), 2 * (intake.entries - before.entries))) {
        intake = {before.bytes, before.entries, intake.inflated, before.data};
    }
    return Obstacle::large_zip;
}

}  // namespace marelle::marking
