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

/// True if JSON writes `byte` as it is.
bool needs_no_escape(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

void write_scalar(std::string& line, const Value& value) {
    const std::string& text = value.text;
    if (value.kind == Value::Kind::integer) {
        line += std::to_string(value.number);
    } else if (value.kind == Value::Kind::text &&
               std::all_of(text.begin(), text.end(), needs_no_escape)) {
        line.append(1, '"').append(text) += '"';
    } else if (value.kind == Value::Kind::other) {
        line += json_line(Json{{"repr", text}, {"truth", value.number != 0}});
    } else if (value.kind == Value::Kind::real && !is_json_real(value)) {
        line += json_line(Json{{"number", text}});
    } else {
        line += json_line(scalar_json(value));
    }
}

/// An exercise's cases have some 100,000 parts, so no tree of JSON is built of them.
void write_for_harness(std::string& line, const Value& value) {
    const auto* const tagged =
        std::find_if(tagged_kinds.begin(), tagged_kinds.end(),
                     [&value](const auto& each) { return each.first == value.kind; });
    const bool has_tag = tagged != tagged_kinds.end();
    if (!has_tag && value.kind != Value::Kind::list) {
        write_scalar(line, value);
        return;
    }
    line += has_tag ? "{\"" + std::string(tagged->second) + "\":[" : "[";
    for (const Value& item : value.items) {
        line += &item == value.items.data() ? "" : ",";
        write_for_harness(line, item);
    }
    line += has_tag ? "]}" : "]";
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
    std::string line;
    write_for_harness(line, value);
    return line;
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
