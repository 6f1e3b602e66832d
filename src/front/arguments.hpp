#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"

namespace marelle {

struct Option {
    /// Without its dashes.
    std::string_view name;
    /// What the help shows for its value, such as `N`; empty for a flag.
    std::string_view value;
    SentenceKey help;
    /// Its one-letter form, if it has one.
    char letter = 0;
};

using OptionList = std::vector<Option>;

bool has_option(const OptionList& options, std::string_view name);

/// The options of both lists, each once.
OptionList operator+(OptionList first, const OptionList& second);

/// What follows a command's name, or the same options as the fields of a page's request. Each
/// reader gives nothing for an option that is absent or wrong, and remembers the first fault, so
/// that a command reads all it needs and then calls `check` once.
class Arguments {
public:
    std::vector<std::string> operands;
    /// What follows `--`, for a command that runs another program.
    std::vector<std::string> program;
    /// The seed to use if none is given. The engine draws none itself.
    std::uint64_t spare_seed = 0;

    /// Records an option; a flag has an empty value. The last one given wins.
    void set(std::string_view name, std::string_view value = "");

    /// Records those of `options` that were not given, from words such as `mode=exit classic`.
    void set_defaults(std::string_view options);

    bool has(std::string_view name) const;
    std::optional<std::string> text(std::string_view name) const;
    /// Every value of an option that may be given several times, in order.
    std::vector<std::string> all(std::string_view name) const;
    std::optional<int> integer(std::string_view name, int smallest, int largest);

    /// The rank in `words` of the option's value.
    std::optional<std::size_t> one_of(std::string_view name,
                                      const std::vector<std::string_view>& words);

    /// The one among `values` whose `name_of` is the option's value.
    template <class Values>
    std::optional<typename Values::value_type> choice(std::string_view name, const Values& values) {
        std::vector<std::string_view> words;
        for (const auto value : values) {
            words.push_back(name_of(value));
        }
        const std::optional<std::size_t> rank = one_of(name, words);
        return rank ? std::optional(values[*rank]) : std::nullopt;
    }

    /// Records that the option's value is not what `expected` says.
    void blame(std::string_view name, Message expected);

    /// Records a fault if any of `names` is given together with `other`, which is given.
    void forbid(const std::vector<std::string_view>& names, std::string_view other);

    /// The first fault, if there was one.
    Result<void> check() const;

    /// The first option whose value was wrong; empty if there is none.
    const std::string& first_wrong() const { return first_wrong_; }

private:
    void record(Message fault);

    std::map<std::string, std::vector<std::string>, std::less<>> options_;
    std::optional<Error> fault_;
    std::string first_wrong_;
};

/// `words` as "a, b or c".
Message one_of_message(const std::vector<std::string_view>& words);

}  // namespace marelle
