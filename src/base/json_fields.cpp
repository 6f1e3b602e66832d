#include "base/json_fields.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace marelle {
namespace {

/// Looked at before parsing, since a tree of values takes many times the memory of its text.
bool is_small(std::string_view json, int most_values, int deepest) {
    int values = 0;
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char character = json[at];
        if (character == '\\') {
            ++at;
        } else if (character == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            values += int{character == ','};
            depth += int{character == '[' || character == '{'};
            depth -= int{character == ']' || character == '}'};
        }
        if (depth > deepest || values > most_values) {
            return false;
        }
    }
    return true;
}

}  // namespace

Json parse_json(std::string_view text, int most_values, int deepest) {
    Json value = is_small(text, most_values, deepest) ? Json::parse(text, nullptr, false) : Json();
    return value.is_discarded() ? Json() : std::move(value);
}

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string object_line(const std::function<void(Json&)>& fill) {
    Json object;
    fill(object);
    return json_line(object) + '\n';
}

Json& member_of(Json& object, std::string_view key) {
    return object[key];
}

const Json& JsonFields::at(std::string_view path) const {
    static const Json missing;
    const Json* value = &root_;
    for (const std::string_view key : split(path, '/')) {
        const auto index = static_cast<std::size_t>(to_integer(key).value_or(-1));
        if (value->is_array() && index < value->size()) {
            value = &(*value)[index];
        } else if (const auto member = value->find(key); member != value->end()) {
            value = &*member;
        } else {
            return missing;
        }
    }
    return *value;
}

bool JsonFields::has(std::string_view path) const {
    return !at(path).is_null();
}

std::string JsonFields::text(std::string_view path) {
    const Json& value = at(path);
    if (!value.is_string()) {
        blame(path);
        return "";
    }
    return value.get<std::string>();
}

bool JsonFields::flag(std::string_view path) {
    const Json& value = at(path);
    if (!value.is_boolean()) {
        blame(path);
    }
    return value == true;
}

std::int64_t JsonFields::number(std::string_view path, std::int64_t smallest,
                                std::int64_t largest) {
    const Json& value = at(path);
    // Going through a double is exact within the limits that callers give, and cannot overflow.
    if (!value.is_number() || value.get<double>() < static_cast<double>(smallest) ||
        value.get<double>() > static_cast<double>(largest)) {
        blame(path);
        return smallest;
    }
    return value.get<std::int64_t>();
}

int JsonFields::integer(std::string_view path, int smallest, int largest) {
    return static_cast<int>(number(path, smallest, largest));
}

int JsonFields::length(std::string_view path) {
    const Json& value = at(path);
    if (!value.is_array()) {
        blame(path);
        return 0;
    }
    return static_cast<int>(value.size());
}

std::string JsonFields::spelling(std::string_view path) {
    const Json& value = at(path);
    return value.is_number() || value.is_boolean() ? json_line(value) : text(path);
}

void JsonFields::blame(std::string_view path) {
    if (first_wrong_.empty()) {
        first_wrong_ = path;
    }
}

}  // namespace marelle
