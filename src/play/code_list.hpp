#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/code.hpp"
#include "reading/found.hpp"

/// Files that are lists of share codes, one a line.
namespace marelle {

/// The first code of such a file, from its first bytes; nothing for any other file.
std::optional<std::string> first_code(std::string_view head);

/// True if the first bytes of a file are those of a save.
bool starts_as_save(std::string_view head);

/// True if a file holds what Marelle wrote, a save or a list of codes, and so is for `read_codes`.
bool holds_codes(std::string_view head);

/// The next line that is neither empty nor a comment, without the comment at its end.
std::optional<Line> next_code_line(Input& input);

/// Hands `sink` the puzzle of each code. A save is refused as what it is.
template <Game G>
Result<void> read_codes(Input& input, const Sink<typename G::Puzzle>& sink) {
    if (starts_as_save(input.head())) {
        return fail(Message("input.is_save"));
    }
    while (const std::optional<Line> line = next_code_line(input)) {
        const auto at_line = [&line](const Error& error) {
            return Error{error.message, {line->number, 0}};
        };
        if (!sink({"", decode<G>(line->text).map_error(at_line)})) {
            break;
        }
    }
    return input.fault() ? Result<void>(fail(*input.fault())) : Result<void>();
}

}  // namespace marelle
