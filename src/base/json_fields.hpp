#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/limits.hpp"

namespace marelle {

using Json = nlohmann::ordered_json;

/// The value of a small JSON document, such as a save or a request; null if it is malformed, nests
/// too deep, or has too many values.
Json parse_json(std::string_view text, int most_values = 20'000, int deepest = limits::nesting);

/// The document on one line, without its ending. Bytes that are not UTF-8 are replaced.
std::string json_line(const Json& json);

/// The object that `fill` makes, as a line with its ending. With `member_of`, it lets a template
/// build JSON without the library's header.
std::string object_line(const std::function<void(Json&)>& fill);
Json& member_of(Json& object, std::string_view key);

/// Reads the fields of a document that nobody vouches for. A `path` is keys and indices between
/// slashes, such as `draft/start/0`. A field that is missing or wrong gives a harmless value, and
/// the first such path is remembered, so that the caller checks once.
class JsonFields {
public:
    /// `root` must outlive this.
    explicit JsonFields(const Json& root) : root_(root) {}

    /// True if the field is there and is not null.
    bool has(std::string_view path) const;

    std::string text(std::string_view path);
    bool flag(std::string_view path);
    std::int64_t number(std::string_view path, std::int64_t smallest, std::int64_t largest);
    int integer(std::string_view path, int smallest, int largest);
    /// The length of a list.
    int length(std::string_view path);

    /// A text, a number or a flag as it would be typed.
    std::string spelling(std::string_view path);

    /// Records a fault that the caller found in a field.
    void blame(std::string_view path);

    /// Empty while all is well.
    const std::string& first_wrong() const { return first_wrong_; }

private:
    const Json& at(std::string_view path) const;

    const Json& root_;
    std::string first_wrong_;
};

}  // namespace marelle
