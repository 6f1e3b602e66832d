#include "protocol/request.hpp"

namespace marelle::protocol {
namespace {

std::optional<std::string> from_base64(std::string_view text) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int pending = 0;
    for (const char character : text.substr(0, text.find('='))) {
        const std::size_t value = alphabet.find(character);
        if (value == std::string_view::npos) {
            return std::nullopt;
        }
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        pending += 6;
        if (pending >= 8) {
            pending -= 8;
            bytes += static_cast<char>(bits >> pending & 0xFF);
        }
    }
    return bytes;
}

}  // namespace

Result<void> Request::check() const {
    if (!fields.first_wrong().empty()) {
        return fail(Message("request.field").with("name", fields.first_wrong()));
    }
    return {};
}

std::optional<bool> Request::either(std::string_view path, std::string_view first,
                                    std::string_view second) {
    if (!fields.has(path)) {
        return std::nullopt;
    }
    const std::string text = fields.text(path);
    if (text != first && text != second) {
        fields.blame(path);
    }
    return text == second;
}

Position Request::row_column(const std::string& path, Size size) {
    const int row = fields.integer(path + "/0", 1, size.rows);
    return {row - 1, fields.integer(path + "/1", 1, size.columns) - 1};
}

Position Request::xy(const std::string& path, Size size) {
    const int column = fields.integer(path + "/0", 0, size.columns - 1);
    return {fields.integer(path + "/1", 0, size.rows - 1), column};
}

std::string Request::content(const std::string& prefix) {
    if (!fields.has(prefix + "base64")) {
        return fields.text(prefix + "text");
    }
    std::optional<std::string> bytes = from_base64(fields.text(prefix + "base64"));
    if (!bytes) {
        fields.blame(prefix + "base64");
    }
    return std::move(bytes).value_or("");
}

std::uint64_t Request::seed() {
    const std::optional<std::uint64_t> value =
        fields.has("seed") ? to_seed(fields.text("seed")) : 0;
    if (!value) {
        fields.blame("seed");
    }
    return value.value_or(0);
}

Wanted Request::wanted() {
    const GameId game = choice("game", game_ids);
    const Size size{fields.integer("rows", 0, INT32_MAX), fields.integer("columns", 0, INT32_MAX)};
    Wanted asked{params_for(game, size, choice("level", generated_levels)), seed()};
    if (fields.has("number")) {
        asked.number = fields.integer("number", 0, INT32_MAX);
    }
    if (auto* grid = std::get_if<binero::Params>(&asked.params)) {
        grid->allow_duplicates = option("allow_duplicates");
    } else if (auto* map = std::get_if<maze::Params>(&asked.params)) {
        map->mode = fields.has("mode") ? choice("mode", maze_modes) : map->mode;
        map->algorithm =
            fields.has("algorithm") ? choice("algorithm", maze_algorithms) : map->algorithm;
        if (fields.has("loops")) {
            map->loops = fields.integer("loops", 0, 100);
        }
    }
    return asked;
}

ReadOptions Request::read_options() {
    ReadOptions options{.draw_with_seed = seed()};
    options.binero.allow_duplicates = option("allow_duplicates");
    if (const std::optional<bool> separate = either("spaces", "empty", "separate")) {
        options.binero.spaces = *separate ? binero::Spaces::separate : binero::Spaces::empty;
    }
    if (const std::optional<bool> lines = either("layout", "grid", "lines")) {
        options.binero.long_lines = *lines ? binero::LongLines::lines : binero::LongLines::grid;
    }
    if (fields.has("mode")) {
        options.maze.mode = choice("mode", maze_modes);
    }
    options.cheese = {option("count_start"), option("minimise")};
    return options;
}

}  // namespace marelle::protocol
