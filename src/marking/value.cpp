#include "marking/value.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

using Kind = Value::Kind;
using Comparison = bool (*)(const Value&, const Value&);

std::string with_commas(const std::vector<Value>& items, bool as_pairs = false) {
    std::string text;
    for (const Value& item : items) {
        text += text.empty() ? "" : ", ";
        text +=
            as_pairs ? to_python(item.items[0]) + ": " + to_python(item.items[1]) : to_python(item);
    }
    return text;
}

bool is_numeric(const Value& value) {
    return value.kind == Kind::real || value.is_whole();
}

bool is_long_integer(const Value& value) {
    return value.kind == Kind::real && made_of(value.text, "-0123456789");
}

double real_of(const Value& value) {
    return value.kind == Kind::real ? std::strtod(value.text.c_str(), nullptr)
                                    : static_cast<double>(value.number);
}

bool numbers_match(const Value& left, const Value& right, double tolerance) {
    if (left.is_whole() && right.is_whole()) {
        return left.number == right.number;
    }
    if (is_long_integer(left) && is_long_integer(right)) {
        return left.text == right.text;
    }
    const double first = real_of(left);
    const double second = real_of(right);
    return first == second ||
           (std::isfinite(first) &&
            std::abs(first - second) <= tolerance * std::max(1.0, std::abs(first)));
}

/// Both are mostly in the same order, so each item is first looked for at its own rank.
bool match_in_any_order(const std::vector<Value>& left, const std::vector<Value>& right,
                        Comparison same) {
    for (std::size_t rank = 0; rank < left.size() && left.size() == right.size(); ++rank) {
        const auto is_same = [&](const Value& item) { return same(left[rank], item); };
        if (!is_same(right[rank]) && std::none_of(right.begin(), right.end(), is_same)) {
            return false;
        }
    }
    return left.size() == right.size();
}

bool parts_match(const Value& left, const Value& right, Comparison same) {
    if (left.kind == Kind::set || left.kind == Kind::dict) {
        return match_in_any_order(left.items, right.items, same);
    }
    return left.text == right.text && std::equal(left.items.begin(), left.items.end(),
                                                 right.items.begin(), right.items.end(), same);
}

std::string quoted(const std::string& text) {
    std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
    return '"' + printable(replace_all(std::move(escaped), "\n", "\\n")) + '"';
}

}  // namespace

bool Value::is_whole() const {
    return kind == Kind::integer || kind == Kind::boolean ||
           (kind == Kind::real && real_of(*this) == static_cast<double>(number));
}

bool is_true(const Value& value) {
    if (value.kind == Kind::real) {
        return real_of(value) != 0;
    }
    return value.number != 0 || !value.items.empty() ||
           (value.kind == Kind::text && !value.text.empty());
}

bool equal(const Value& left, const Value& right) {
    if (is_numeric(left) && is_numeric(right)) {
        return numbers_match(left, right, 0);
    }
    return left.kind == right.kind && parts_match(left, right, equal);
}

bool alike(const Value& left, const Value& right) {
    if (is_numeric(left) && is_numeric(right)) {
        return numbers_match(left, right, 1e-9);
    }
    return (left.kind == right.kind || (left.is_sequence() && right.is_sequence())) &&
           parts_match(left, right, alike);
}

std::string to_python(const Value& value) {
    switch (value.kind) {
        case Kind::none:
            return "None";
        case Kind::boolean:
            return value.number != 0 ? "True" : "False";
        case Kind::integer:
            return std::to_string(value.number);
        case Kind::text:
            return quoted(value.text);
        case Kind::list:
            return '[' + with_commas(value.items) + ']';
        case Kind::tuple:
            return '(' + with_commas(value.items) + (value.items.size() == 1 ? ",)" : ")");
        case Kind::set:
            return value.items.empty() ? "set()" : '{' + with_commas(value.items) + '}';
        case Kind::dict:
            return '{' + with_commas(value.items, true) + '}';
        case Kind::real:
        case Kind::other:
            break;
    }
    return printable(value.text);
}

std::string to_python_call(std::string_view name, const std::vector<Value>& arguments) {
    return std::string(name) + '(' + with_commas(arguments) + ')';
}

}  // namespace marelle::marking
