#include "marking/value.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

std::string with_commas(const std::vector<Value>& items) {
    std::string text;
    for (const Value& item : items) {
        text += text.empty() ? "" : ", ";
        text += to_python(item);
    }
    return text;
}

}  // namespace

bool is_true(const Value& value) {
    if (value.kind == Value::Kind::text) {
        return !value.text.empty();
    }
    return value.is_sequence() ? !value.items.empty() : value.number != 0;
}

bool alike(const Value& left, const Value& right) {
    if (left.is_number() && right.is_number()) {
        return left.number == right.number;
    }
    if (left.is_sequence() && right.is_sequence()) {
        return std::equal(left.items.begin(), left.items.end(), right.items.begin(),
                          right.items.end(), alike);
    }
    return left.kind == right.kind && left.text == right.text;
}

std::string to_python(const Value& value) {
    switch (value.kind) {
        case Value::Kind::none:
            return "None";
        case Value::Kind::boolean:
            return value.number != 0 ? "True" : "False";
        case Value::Kind::integer:
            return std::to_string(value.number);
        case Value::Kind::text:
            return '"' +
                   printable(replace_all(replace_all(value.text, "\\", "\\\\"), "\"", "\\\"")) +
                   '"';
        case Value::Kind::list:
            return '[' + with_commas(value.items) + ']';
        case Value::Kind::tuple:
            return '(' + with_commas(value.items) + (value.items.size() == 1 ? ",)" : ")");
        case Value::Kind::other:
            break;
    }
    return printable(value.text);
}

std::string to_python_call(const std::string& name, const std::vector<Value>& arguments) {
    return name + '(' + with_commas(arguments) + ')';
}

}  // namespace marelle::marking
