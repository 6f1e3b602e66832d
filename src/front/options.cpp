#include "front/options.hpp"

#include <charconv>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle {

OptionList making_options(const Profile& profile) {
    const std::string_view levels =
        profile.hardest == Level::expert ? "easy|medium|hard|expert" : "easy|medium|hard";
    const OptionList shared{{"size", "N", "option.size"},       {"rows", "R", "option.rows"},
                            {"columns", "C", "option.columns"}, {"level", levels, "option.level"},
                            {"number", "N", "option.number"},   {"seed", "N", "option.seed"}};
    return shared + OptionList{daily_option} + profile.making;
}

OptionList reading_options(const Profile& profile) {
    return profile.variant + profile.reading + OptionList{{"pick", "N|NAME", "option.pick"}};
}

void forbid_making(const Profile& profile, Arguments& arguments, std::string_view source) {
    for (const Option& option : making_options(profile)) {
        // A seed may still draw what a file leaves open.
        if (option.name != "seed") {
            arguments.forbid({option.name}, source);
        }
    }
}

std::uint64_t seed_of(Arguments& arguments) {
    std::uint64_t seed = arguments.spare_seed;
    if (const std::optional<std::string> digits = arguments.text("seed")) {
        const char* const end = digits->data() + digits->size();
        const std::from_chars_result parsed = std::from_chars(digits->data(), end, seed);
        if (parsed.ec != std::errc{} || parsed.ptr != end) {
            arguments.blame("seed", Message("usage.seed"));
        }
    }
    return seed;
}

std::optional<daily::Day> day_of(const Profile& profile, Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("daily");
    if (!text) {
        return std::nullopt;
    }
    const std::optional<daily::Day> day = daily::read_day(trim(*text));
    if (!day) {
        arguments.blame("daily", Message("usage.day"));
    }
    for (const Option& option : making_options(profile) + profile.variant) {
        if (option.name != "daily") {
            arguments.forbid({option.name}, "--daily");
        }
    }
    return day;
}

std::optional<int> count_of(Arguments& arguments, int most) {
    constexpr int ten_years = 3653;
    return arguments.integer("count", 1, arguments.has("daily") ? std::min(most, ten_years) : most);
}

Result<daily::Day> day_typed(std::string_view text, daily::Day today) {
    if (const std::optional<daily::Day> day =
            daily::means_today(text) ? today : daily::read_day(text)) {
        return *day;
    }
    return fail(Message("daily.no_such_day")
                    .with("text", excerpt(text))
                    .with("expected", Message("usage.day")));
}

std::optional<Size> size_of(Arguments& arguments) {
    // Each game then says what its own limits are.
    const auto side = [&arguments](std::string_view name) -> std::optional<int> {
        const std::int64_t cells = to_integer(trim(arguments.text(name).value_or(""))).value_or(-1);
        if (cells >= 0 && cells <= INT32_MAX) {
            return static_cast<int>(cells);
        }
        if (arguments.has(name)) {
            arguments.blame(name, Message("usage.side"));
        }
        return std::nullopt;
    };
    const std::optional<int> both = side("size");
    const std::optional<int> rows = side("rows");
    const std::optional<int> columns = side("columns");
    if (both) {
        arguments.forbid({"rows", "columns"}, "--size");
        return Size{*both, *both};
    }
    if (!rows && !columns) {
        return std::nullopt;
    }
    return Size{rows ? *rows : *columns, columns ? *columns : *rows};
}

std::optional<Level> level_of(Arguments& arguments) {
    const std::string text = lower_case(arguments.text("level").value_or(""));
    for (const Level level : generated_levels) {
        if (text == level_message(level).text(Language::french)) {
            return level;
        }
    }
    return arguments.choice("level", generated_levels);
}

}  // namespace marelle
