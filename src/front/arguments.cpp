#include "front/arguments.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {

bool has_option(const OptionList& options, std::string_view name) {
    return std::any_of(options.begin(), options.end(),
                       [name](const Option& option) { return option.name == name; });
}

OptionList operator+(OptionList first, const OptionList& second) {
    for (const Option& option : second) {
        if (!has_option(first, option.name)) {
            first.push_back(option);
        }
    }
    return first;
}

void Arguments::set(std::string_view name, std::string_view value) {
    options_[std::string(name)].emplace_back(value);
}

void Arguments::set_defaults(std::string_view options) {
    for (const std::string_view option : words_of(options)) {
        const std::vector<std::string_view> parts = split(option, '=');
        if (!has(parts.front())) {
            set(parts.front(), parts.size() == 1 ? "" : parts.back());
        }
    }
}

bool Arguments::has(std::string_view name) const {
    return options_.contains(name);
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto found = options_.find(name);
    return found == options_.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const auto found = options_.find(name);
    return found == options_.end() ? std::vector<std::string>() : found->second;
}

std::optional<int> Arguments::integer(std::string_view name, int smallest, int largest) {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number = to_integer(trim(*text(name)));
    if (!number || *number < smallest || *number > largest) {
        blame(name, Message("usage.integer").with("smallest", smallest).with("largest", largest));
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

std::optional<std::size_t> Arguments::one_of(std::string_view name,
                                             const std::vector<std::string_view>& words) {
    if (!has(name)) {
        return std::nullopt;
    }
    const auto found = std::find(words.begin(), words.end(), lower_case(*text(name)));
    if (found == words.end()) {
        blame(name, one_of_message(words));
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - words.begin());
}

void Arguments::blame(std::string_view name, Message expected) {
    first_wrong_ = first_wrong_.empty() ? name : first_wrong_;
    record(Message("usage.value")
               .with("name", name)
               .with("text", excerpt(text(name).value_or("")))
               .with("expected", std::move(expected)));
}

void Arguments::forbid(const std::vector<std::string_view>& names, std::string_view other) {
    for (const std::string_view name : names) {
        if (has(name)) {
            record(Message("usage.conflict").with("name", name).with("other", other));
        }
    }
}

void Arguments::record(Message fault) {
    if (!fault_) {
        fault_ = Error{std::move(fault)};
    }
}

Result<void> Arguments::check() const {
    return fault_ ? Result<void>(fail(*fault_)) : Result<void>();
}

Message one_of_message(const std::vector<std::string_view>& words) {
    std::vector<Message> parts;
    std::transform(words.begin(), words.end(), std::back_inserter(parts), verbatim);
    return Message("verbatim").with("text", std::move(parts), "list.or");
}

}  // namespace marelle
