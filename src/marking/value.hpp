#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_fields.hpp"

namespace marelle::marking {

/// A Python value: an argument, or what a function returned.
struct Value {
    /// A `real` is a float, or an integer of more than 53 bits. An `other` is only described.
    enum class Kind { none, boolean, integer, real, text, list, tuple, set, dict, other };

    Kind kind = Kind::none;
    /// An integer, or a whole real; 0 or 1 for a boolean, and for the truth of an `other`.
    std::int64_t number = 0;
    /// A text, or how Python writes a `real` or an `other`.
    std::string text;
    /// Those of a dictionary are lists of a key and its value.
    std::vector<Value> items;

    static Value boolean(bool truth) { return {Kind::boolean, truth ? 1 : 0}; }
    static Value integer(std::int64_t number) { return {Kind::integer, number}; }
    static Value string(std::string text) { return {Kind::text, 0, std::move(text)}; }
    static Value list(std::vector<Value> items) { return {Kind::list, 0, "", std::move(items)}; }
    static Value tuple(std::vector<Value> items) { return {Kind::tuple, 0, "", std::move(items)}; }
    static Value pair(int first, int second) { return tuple({integer(first), integer(second)}); }

    /// True for 3, 3.0 and True, whose `number` is their value.
    bool is_whole() const;
    bool is_sequence() const { return kind == Kind::list || kind == Kind::tuple; }
};

using Values = std::vector<Value>;

/// What `if value:` would do.
bool is_true(const Value& value);

/// Python's `==`.
bool equal(const Value& left, const Value& right);

/// The same, except that a tuple may stand for a list, and floats may differ by a billionth.
bool alike(const Value& left, const Value& right);

/// The value as Python source.
std::string to_python(const Value& value);

/// `name(arguments…)` as Python source.
std::string to_python_call(std::string_view name, const std::vector<Value>& arguments);

/// A value in the form of data/harness/values.py, and the reverse, which accepts any JSON.
std::string to_harness(const Value& value);
Value from_harness(const Json& json);

/// The value for users' scripts. Tuples and sets become lists, and what JSON lacks, be it a key,
/// becomes the text that Python shows for it.
Json plain_json(const Value& value);

}  // namespace marelle::marking
