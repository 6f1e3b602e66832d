#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_fields.hpp"
#include "front/arguments.hpp"
#include "reading/found.hpp"
#include "system/files.hpp"
#include "terminal/terminal.hpp"

/// The puzzles that a FILE operand and `--pick` designate.
namespace marelle {

/// Which puzzle of which file an answer is about, and how to give that answer.
struct Source {
    std::string file;
    /// From 1.
    std::int64_t index = 1;
    std::string name;
    const Terminal* terminal = nullptr;
    Progress progress;

    Language language() const { return terminal->language(); }

    /// A comment line that names the file, the rank and the title.
    std::string heading() const;

    /// `answer` with the same, as a line of JSON.
    std::string line(const Json& answer) const;

    /// The same for an answer that is already text: the members of an object, without its braces.
    std::string line_of_members(std::string_view members) const;
};

/// True if an operand is a share code rather than the name of a file.
bool is_share_code(const std::string& operand);

/// True if an operand is standard input, a pipe or a device.
bool is_stream(const std::string& operand);

/// Follows the puzzles of a file, and knows the one that `--pick` asks for.
class Picker {
public:
    /// A number is a rank, and any other text a name. Without one, every puzzle is wanted.
    explicit Picker(std::optional<std::string> pick) : pick_(std::move(pick)) {}

    /// Moves on to the next puzzle, and says whether it is wanted.
    bool wants_next(const std::string& name);
    /// True once no later puzzle can be wanted.
    bool is_done() const { return pick_ && picked_; }
    /// That of the last puzzle seen, from 1.
    std::int64_t rank() const { return rank_; }
    /// At the end of the file: what it holds instead, if no puzzle was wanted.
    Result<void> outcome() const;
    /// Takes out of a puzzle's warnings what was assumed of the one before it too.
    void drop_repeated(std::vector<Error>& warnings);

private:
    std::optional<std::string> pick_;
    std::int64_t rank_ = 0;
    bool picked_ = false;
    std::vector<Message> other_names_;
    std::string assumed_;
};

/// Calls `take(Found<T>, rank)` on each wanted puzzle of a file or of a share code, until it
/// returns false. Its error, and those of the puzzles, name the file.
template <class T, class Take>
Result<void> read_picked(const Reader<T>& read, const std::string& path, Picker picker,
                         const Progress& progress, const Take& take) {
    const auto naming_file = [&path](const Error& error) { return in_file(path, error); };
    const Sink<T> choose = [&](Found<T> found) {
        if (!picker.wants_next(found.name)) {
            return true;
        }
        found.value = std::move(found.value).map_error(naming_file);
        picker.drop_repeated(found.warnings);
        for (Error& warning : found.warnings) {
            warning = naming_file(warning);
        }
        return take(std::move(found), picker.rank()) && !picker.is_done();
    };
    return (is_share_code(path) ? Input::over(path) : open_input(path, progress))
        .and_then([&](Input input) { return read(input, choose); })
        .and_then([&picker] { return picker.outcome(); })
        .map_error(naming_file);
}

/// One puzzle, and where it comes from.
template <class T>
struct Picked {
    T puzzle;
    Source source;
};

/// The first puzzle of the first operand, or the one that `--pick` names. It shows the warnings,
/// and says so if the file has other puzzles.
template <class T>
Result<Picked<T>> read_one(const Reader<T>& read, Arguments& arguments, Terminal& terminal) {
    const std::string& path = arguments.operands.front();
    std::optional<Found<T>> first;
    Source source{.file = path, .terminal = &terminal, .progress = terminal.progress()};
    const auto take = [&](Found<T> found, std::int64_t rank) {
        if (first) {
            first->warnings.push_back(in_file(path, {Message("pick.first")}));
            return false;
        }
        source.index = rank;
        source.name = found.name;
        first = std::move(found);
        return true;
    };
    const Result<void> outcome = arguments.check().and_then([&] {
        return read_picked(read, path, Picker(arguments.text("pick")), terminal.progress(), take);
    });
    if (!first) {
        return fail(outcome.error());
    }
    if (!outcome) {
        first->warnings.push_back(outcome.error());
    }
    for (const Error& warning : first->warnings) {
        terminal.warn(warning);
    }
    if (path == "-") {
        terminal.listen_to_keyboard();
    }
    return std::move(first->value).map([&source](T puzzle) {
        return Picked<T>{std::move(puzzle), source};
    });
}

}  // namespace marelle
