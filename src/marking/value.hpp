#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace marelle::marking {

/// A Python value: an argument, or what a function returned.
struct Value {
    enum class Kind { none, boolean, integer, text, list, tuple, other };

    Kind kind = Kind::none;
    /// An integer; or 0 or 1 for a boolean, and for the truth of an `other`.
    std::int64_t number = 0;
    /// A text, or how Python shows an `other`.
    std::string text;
    std::vector<Value> items;

    static Value boolean(bool truth) { return {Kind::boolean, truth ? 1 : 0}; }
    static Value integer(std::int64_t number) { return {Kind::integer, number}; }
    static Value string(std::string text) { return {Kind::text, 0, std::move(text)}; }
    static Value list(std::vector<Value> items) { return {Kind::list, 0, "", std::move(items)}; }
    static Value pair(int first, int second) {
        return {Kind::tuple, 0, "", {integer(first), integer(second)}};
    }

    bool is_number() const { return kind == Kind::integer || kind == Kind::boolean; }
    bool is_sequence() const { return kind == Kind::list || kind == Kind::tuple; }
};

/// What `if value:` would do.
bool is_true(const Value& value);

/// Python's `==`, except that a tuple may stand for a list.
bool alike(const Value& left, const Value& right);

/// The value as Python source.
std::string to_python(const Value& value);

/// `name(arguments…)` as Python source.
std::string to_python_call(const std::string& name, const std::vector<Value>& arguments);

}  // namespace marelle::marking
