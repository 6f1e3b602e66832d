#include "protocol/wanted.hpp"

#include <charconv>

#include "base/words.hpp"
#include "play/library.hpp"

namespace marelle::protocol {
namespace {

Result<AnyPuzzle> from_library(const AnyParams& params, std::int64_t number) {
    const auto code_of = [&](const auto& each) {
        return library_code(shelves_of(game_of(params)), each.size, each.level, number);
    };
    Result<AnyPuzzle> puzzle = std::visit(code_of, params).and_then(from_code);
    const auto* asked = std::get_if<maze::Params>(&params);
    if (!puzzle || asked == nullptr) {
        return puzzle;
    }
    // One entry serves both modes.
    const maze::Map map = map_of(std::get<maze::Puzzle>(std::move(*puzzle)));
    return with_usual_ends(map, {asked->start, asked->exit, asked->mode})
        .and_then([](maze::Puzzle chosen) {
            return start(chosen).map([&chosen](const maze::State&) { return AnyPuzzle(chosen); });
        });
}

}  // namespace

AnyParams params_for(GameId game, std::optional<Size> size, std::optional<Level> level) {
    const std::array<AnyParams, 3> defaults{binero::Params{}, maze::Params{}, cheese::Params{}};
    AnyParams params = defaults.at(static_cast<std::size_t>(game));
    std::visit(
        [&](auto& each) {
            each.size = size.value_or(each.size);
            each.level = level.value_or(each.level);
        },
        params);
    return params;
}

std::optional<std::uint64_t> to_seed(std::string_view digits) {
    std::uint64_t seed = 0;
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, seed);
    return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(seed) : std::nullopt;
}

Result<void> check_wanted(const Wanted& wanted, bool to_play) {
    if (wanted.number) {
        return from_library(wanted.params, *wanted.number).map([](const AnyPuzzle&) {});
    }
    const auto check = [to_play](const auto& params) -> Result<void> {
        const bool too_large = params.size.longer_side() > limits::generated_play_side;
        if (to_play && too_large) {
            return fail(Message("limit.play")
                            .with("size", size_text(params.size))
                            .with("largest", limits::generated_play_side));
        }
        return check_params(params);
    };
    return std::visit(check, wanted.params);
}

Result<AnyPuzzle> make_puzzle(const Wanted& wanted, std::int64_t index, const Progress& progress) {
    const auto with_variant = [&wanted](AnyPuzzle puzzle) {
        if (auto* table = std::get_if<cheese::Puzzle>(&puzzle)) {
            *table = with_rules(std::move(*table), wanted.cheese_rules);
        }
        return puzzle;
    };
    if (wanted.number) {
        return from_library(wanted.params, *wanted.number + index).map(with_variant);
    }
    Random random(wanted.seed, static_cast<std::uint64_t>(index));
    const auto make = [&](const auto& params) {
        return generate(params, random, progress).map([](auto puzzle) {
            return AnyPuzzle(std::move(puzzle));
        });
    };
    return std::visit(make, wanted.params).map(with_variant);
}

}  // namespace marelle::protocol
