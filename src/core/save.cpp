#include "core/save.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json_text.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

using SaveJson = nlohmann::ordered_json;

constexpr std::string_view format_name = "marelle-save";
constexpr int save_version = 1;

/// Reads the fields of a save, and remembers the first that is missing or wrong.
class SaveFields {
public:
    explicit SaveFields(const SaveJson& root) : root_(root) {}

    std::string text(const std::string& path) {
        const SaveJson* value = find(path, &SaveJson::is_string);
        return value == nullptr ? "" : value->get<std::string>();
    }

    bool flag(const std::string& path) {
        const SaveJson* value = find(path, &SaveJson::is_boolean);
        return value != nullptr && value->get<bool>();
    }

    template <class Number>
    Number number(const std::string& path, Number largest) {
        const SaveJson* value = find(path, &SaveJson::is_number_unsigned);
        if (value == nullptr || value->get<std::uint64_t>() > static_cast<std::uint64_t>(largest)) {
            blame(path);
            return 0;
        }
        return value->get<Number>();
    }

    Options options(const std::string& path) {
        return {.chalk = flag(path + "/chalk"), .error_marks = flag(path + "/error_marks")};
    }

    const std::string& first_wrong() const { return first_wrong_; }

private:
    const SaveJson* find(const std::string& path, bool (SaveJson::*is_right)() const noexcept) {
        const SaveJson* value = &root_;
        for (const std::string_view key : split(path, '/')) {
            const auto member = value->find(key);
            if (member == value->end()) {
                return blame(path);
            }
            value = &*member;
        }
        return (value->*is_right)() ? value : blame(path);
    }

    const SaveJson* blame(const std::string& path) {
        if (first_wrong_.empty()) {
            first_wrong_ = path;
        }
        return nullptr;
    }

    const SaveJson& root_;
    std::string first_wrong_;
};

}  // namespace

std::string write_save(const Save& save) {
    SaveJson json;
    json["format"] = format_name;
    json["version"] = save_version;
    json["game"] = save.game;
    json["puzzle"] = save.code;
    json["moves"] = save.moves;
    json["played"] = save.played;
    json["bookmark"] = save.bookmark ? SaveJson(*save.bookmark) : SaveJson();
    json["elapsed_ms"] = save.elapsed_ms;
    json["help"]["hints"] = save.help.hints;
    json["help"]["chalk"] = save.help.aids.chalk;
    json["help"]["error_marks"] = save.help.aids.error_marks;
    json["help"]["second_try"] = save.help.second_try;
    json["options"]["chalk"] = save.options.chalk;
    json["options"]["error_marks"] = save.options.error_marks;
    return json.dump(2) + '\n';
}

bool looks_like_save(std::string_view text) {
    return trim(text).starts_with('{') && text.find(format_name) != std::string_view::npos;
}

Result<Save> read_save(std::string_view text) {
    // A save has a few keys and no list: this keeps a huge tree from ever being built.
    constexpr int most_commas = 10'000;
    if (!nests_within_limit(text) || std::count(text.begin(), text.end(), ',') > most_commas) {
        return fail(Message("save.unreadable"));
    }
    const SaveJson json = SaveJson::parse(text, nullptr, false);
    SaveFields fields(json);
    if (fields.text("format") != format_name) {
        return fail(Message("save.unreadable"));
    }
    const int version = fields.number("version", INT32_MAX);
    if (version > save_version) {
        return fail(Message("save.newer").with("version", version).with("known", save_version));
    }
    Save save;
    save.game = fields.text("game");
    save.code = fields.text("puzzle");
    save.moves = fields.text("moves");
    save.played = fields.number("played", limits::moves);
    if (json.contains("bookmark") && !json["bookmark"].is_null()) {
        save.bookmark = fields.number("bookmark", save.played);
    }
    save.elapsed_ms = fields.number("elapsed_ms", limits::elapsed_ms);
    save.help.hints = fields.number("help/hints", limits::moves);
    save.help.aids = fields.options("help");
    save.help.second_try = fields.flag("help/second_try");
    save.options = fields.options("options");
    if (version == 0 || !fields.first_wrong().empty()) {
        return fail(bad_save_field(version == 0 ? "version" : fields.first_wrong()));
    }
    return save;
}

Error bad_save_field(std::string_view name) {
    return {Message("save.field").with("name", name)};
}

}  // namespace marelle
