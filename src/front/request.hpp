#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_fields.hpp"
#include "front/arguments.hpp"

namespace marelle {

/// One request of a page. Read its fields, then `check` it before using them.
struct Request {
    JsonFields fields;
    Language language = Language::english;
    Progress progress;
    Arguments arguments;

    /// Names the first field that was missing or wrong.
    Result<void> check() const;

    /// The fields that stand for `options`, spelt with `_` for `-`, as the command line would give
    /// them. So a game reads its options in one place.
    Arguments& as_arguments(const OptionList& options);

    /// An optional flag, false if it is absent.
    bool option(std::string_view path) { return fields.has(path) && fields.flag(path); }

    /// The value among `values` whose `name_of` the field gives.
    template <class Values>
    typename Values::value_type choice(std::string_view path, const Values& values) {
        const std::string name = fields.text(path);
        for (const auto value : values) {
            if (name_of(value) == name) {
                return value;
            }
        }
        fields.blame(path);
        return values.front();
    }

    /// The bytes under `prefix` + `base64` or `prefix` + `text`.
    std::string content(const std::string& prefix = "");
};

/// What a page may ask for, by the name that it gives as `op`.
struct Operation {
    std::string_view name;
    Result<Json> (*run)(Request& request);
};

using Operations = std::vector<Operation>;

}  // namespace marelle
