#include <algorithm>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/solver/line.hpp"

namespace marelle::binero {
namespace {

constexpr int smallest_side = 4;

/// Why no puzzle is generated for `params`, if so.
std::optional<Message> obstacle(const Params& params) {
    const int narrow = params.size.shorter_side();
    const int wide = params.size.longer_side();
    if (narrow < smallest_side || wide > limits::generated_play_side || narrow % 2 != 0 ||
        wide % 2 != 0) {
        return Message("binero.params.sides")
            .with("smallest", smallest_side)
            .with("largest", limits::generated_play_side);
    }
    if (std::optional<Message> shortage = lack_of_lines(params.size);
        shortage && !drops_rule_3(params)) {
        return shortage;
    }
    if (params.level == Level::beyond) {
        return Message("binero.params.beyond");
    }
    if (params.level == Level::hard && drops_rule_3(params)) {
        return params.signs ? Message("binero.params.hard_with_signs")
                            : Message("binero.params.needs_rule_3");
    }
    if (params.signs) {
        return std::nullopt;
    }
    if (wide == smallest_side && (params.level == Level::medium || params.level == Level::expert)) {
        return Message("binero.params.too_small");
    }
    // Fewer than one attempt in ten thousand gives one.
    if (params.level == Level::expert && params.allow_duplicates && narrow == 4 && wide == 6) {
        return Message("binero.params.too_rare");
    }
    return std::nullopt;
}

Params resized(Params params, Size size) {
    params.size = size;
    return params;
}

/// The nearest size that has the level. Among equals, the one that best keeps the shape.
std::optional<Params> nearest_size(const Params& wanted) {
    const auto distance = [&wanted](Size size) {
        const std::int64_t rows = std::int64_t{size.rows} - wanted.size.rows;
        const std::int64_t columns = std::int64_t{size.columns} - wanted.size.columns;
        const bool loses_square =
            wanted.size.rows == wanted.size.columns && size.rows != size.columns;
        return std::tuple(loses_square, std::abs(rows) + std::abs(columns),
                          std::abs(rows - columns));
    };
    std::optional<Params> best;
    for (int rows = smallest_side; rows <= limits::generated_play_side; rows += 2) {
        for (int columns = smallest_side; columns <= limits::generated_play_side; columns += 2) {
            const Params other = resized(wanted, {rows, columns});
            if ((!best || distance(other.size) < distance(best->size)) && !obstacle(other)) {
                best = other;
            }
        }
    }
    return best;
}

/// The nearest level below that the size has.
std::optional<Params> nearest_level(Params params) {
    while (params.level != Level::easy) {
        params.level = static_cast<Level>(static_cast<int>(params.level) - 1);
        if (!obstacle(params)) {
            return params;
        }
    }
    return std::nullopt;
}

Message offer(const Params& params) {
    return Message("binero.params.offer")
        .with("size", size_text(params.size))
        .with("level", level_message(params.level));
}

}  // namespace

Result<void> check_params(const Params& params) {
    const std::optional<Message> reason = obstacle(params);
    if (!reason) {
        return {};
    }
    std::vector<Message> offers;
    for (const std::optional<Params>& other : {nearest_size(params), nearest_level(params)}) {
        if (other) {
            offers.push_back(offer(*other));
        }
    }
    if (offers.empty()) {
        // Neither the size nor the level exists, but every size that does has `easy`.
        Params easy = params;
        easy.level = Level::easy;
        offers.push_back(offer(*nearest_level(resized(params, nearest_size(easy)->size))));
    }
    return fail(Message("binero.params.refused")
                    .with("size", size_text(params.size))
                    .with("level", level_message(params.level))
                    .with("reason", *reason)
                    .with("offers", offers, "list.or"));
}

}  // namespace marelle::binero
