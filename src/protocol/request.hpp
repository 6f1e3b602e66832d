#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_fields.hpp"
#include "protocol/wanted.hpp"

namespace marelle::protocol {

/// One request of the page. Read its fields, then `check` it before using them.
struct Request {
    JsonFields fields;
    Language language = Language::english;
    Progress progress;

    /// Names the first field that was missing or wrong.
    Result<void> check() const;

    /// An optional flag, false if it is absent.
    bool option(std::string_view path) { return fields.has(path) && fields.flag(path); }

    /// The value among `values` that the field names.
    template <class Values>
    typename Values::value_type choice(std::string_view path, const Values& values) {
        const auto value = named(values, fields.text(path));
        if (!value) {
            fields.blame(path);
        }
        return value.value_or(values.front());
    }

    /// True if an optional field is `second`, false if it is `first`.
    std::optional<bool> either(std::string_view path, std::string_view first,
                               std::string_view second);

    /// A cell of a grid of that size, given as `[row, column]` from 1 or as `[x, y]` from 0.
    Position row_column(const std::string& path, Size size);
    Position xy(const std::string& path, Size size);

    /// The bytes under `prefix` + `base64` or `prefix` + `text`.
    std::string content(const std::string& prefix = "");

    std::uint64_t seed();
    Wanted wanted();
    ReadOptions read_options();
};

/// A file's warnings in the page's words, which name its checkbox instead of a program's option.
Json warnings_json(const std::vector<Error>& warnings, Language language);

/// The operations of web/src/engine/protocol.ts.
Result<Json> list_catalogue(Request& request);
Result<Json> new_game(Request& request);
Result<Json> starter_game(Request& request);
Result<Json> open_game(Request& request);
Result<Json> act(Request& request);
Result<Json> solve_binero(Request& request);
Result<Json> count_binero(Request& request);
Result<Json> explore_maze(Request& request);
Result<Json> edit_maze(Request& request);
Result<Json> read_cheese(Request& request);
Result<Json> cheese_lesson(Request& request);
Result<Json> judge_cheese_answer(Request& request);
Result<Json> compare_cheese(Request& request);
Result<Json> print_sheets(Request& request);

}  // namespace marelle::protocol
