#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/value.hpp"

namespace marelle::marking {
namespace {

/// The containers that JSON lacks, each written as an object of that one key.
constexpr std::array<std::pair<Value::Kind, const char*>, 3> tagged_kinds{
    {{Value::Kind::tuple, "tuple"}, {Value::Kind::set, "set"}, {Value::Kind::dict, "dict"}}};

bool is_json_real(const Value& value) {
    return value.kind == Value::Kind::real && has_any(value.text, ".e");
}

Json scalar_json(const Value& value) {
    if (value.kind == Value::Kind::boolean || value.kind == Value::Kind::integer) {
        return value.kind == Value::Kind::boolean ? Json(value.number != 0) : Json(value.number);
    }
    if (is_json_real(value)) {
        return Json::parse(value.text, nullptr, false);
    }
    return value.kind == Value::Kind::none ? Json() : Json(value.text);
}

Json harness_json(const Value& value) {
    Json items = Json::array();
    for (const Value& item : value.items) {
        items.push_back(harness_json(item));
    }
    for (const auto& [kind, tag] : tagged_kinds) {
        if (value.kind == kind) {
            return Json{{tag, std::move(items)}};
        }
    }
    if (value.kind == Value::Kind::other) {
        return Json{{"repr", value.text}, {"truth", value.number != 0}};
    }
    if (value.kind == Value::Kind::real && !is_json_real(value)) {
        return Json{{"number", value.text}};
    }
    return value.kind == Value::Kind::list ? items : scalar_json(value);
}

Value from_object(const Json& json) {
    const std::string& tag = json.begin().key();
    const Json& content = json.front();
    const std::string text = content.is_string() ? content.get<std::string>() : "";
    for (const auto& [kind, name] : tagged_kinds) {
        if (tag == name && content.is_array()) {
            Value value{kind, 0, "", from_harness(content).items};
            std::erase_if(value.items, [&value](const Value& item) {
                return value.kind == Value::Kind::dict && item.items.size() != 2;
            });
            return value;
        }
    }
    if (tag == "number" && (made_of(text, "-0123456789") || is_among(text, "inf -inf nan"))) {
        return {Value::Kind::real, 0, text};
    }
    return {Value::Kind::other, json.back() == true ? 1 : 0, text};
}

}  // namespace

std::string to_harness(const Value& value) {
    return json_line(harness_json(value));
}

Value from_harness(const Json& json) {
    if (json.is_string()) {
        return Value::string(json.get<std::string>());
    }
    if (json.is_boolean()) {
        return Value::boolean(json.get<bool>());
    }
    if (json.is_number_integer()) {
        return Value::integer(json.get<std::int64_t>());
    }
    if (json.is_number()) {
        const double real = json.get<double>();
        return {Value::Kind::real, std::abs(real) < 1e15 ? static_cast<std::int64_t>(real) : 0,
                json.dump()};
    }
    if (json.is_array()) {
        Value list = Value::list({});
        list.items.reserve(json.size());
        for (const Json& item : json) {
            list.items.push_back(from_harness(item));
        }
        return list;
    }
    return json.empty() ? Value{} : from_object(json);
}

Json plain_json(const Value& value) {
    if (value.kind == Value::Kind::dict) {
        Json object = Json::object();
        for (const Value& pair : value.items) {
            const Value& key = pair.items[0];
            object[key.kind == Value::Kind::text ? key.text : to_python(key)] =
                plain_json(pair.items[1]);
        }
        return object;
    }
    if (!value.is_sequence() && value.kind != Value::Kind::set) {
        return scalar_json(value);
    }
    Json items = Json::array();
    for (const Value& item : value.items) {
        items.push_back(plain_json(item));
    }
    return items;
}

}  // namespace marelle::marking
