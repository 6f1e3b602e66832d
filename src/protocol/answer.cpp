#include "protocol/answer.hpp"

#include <nlohmann/json.hpp>

#include "protocol/operations.hpp"

namespace marelle::protocol {
namespace {

Json failure_json(const Error& error, Language language) {
    Json json;
    json["failure"]["text"] = error.text(language);
    json["failure"]["key"] = error.message.key();
    json["failure"]["line"] = error.place.line;
    json["failure"]["column"] = error.place.column;
    return json;
}

}  // namespace

std::string answer(const Operations& operations, std::string_view request,
                   const Progress& progress) {
    // The largest request lists the files of a class.
    constexpr int most_values = 100'000;
    const Json json = parse_json(request, most_values);
    Request asked{JsonFields(json), Language::english, progress};
    if (asked.as_arguments({{"lang", "en|fr"}}).one_of("lang", {"en", "fr"}) == 1U) {
        asked.language = Language::french;
    }
    const std::string name = asked.fields.text("op");
    const auto operation =
        std::find_if(operations.begin(), operations.end(),
                     [&name](const Operation& each) { return each.name == name; });
    if (operation == operations.end()) {
        asked.fields.blame("op");
    }
    const Result<Json> reply = asked.check().and_then([&] { return operation->run(asked); });
    return json_line(reply ? *reply : failure_json(reply.error(), asked.language));
}

const Operations& game_operations() {
    static const Operations operations = [] {
        Operations all{{"catalogue", list_catalogue}, {"new", new_game},
                       {"open", open_game},           {"act", act},
                       {"print", print_sheets},       {"names", list_names},
                       {"daily", daily_standing},     {"daily.open", daily_open},
                       {"daily.finish", daily_finish}};
        for (const AnyGame game : all_games) {
            const Operations own =
                std::visit([](auto each) { return hooks_of(each).operations; }, game);
            all.insert(all.end(), own.begin(), own.end());
        }
        return all;
    }();
    return operations;
}

Arguments& making_arguments(Request& request, const Profile& profile) {
    Arguments& arguments = request.as_arguments(making_options(profile) + profile.variant);
    if (!profile.families.empty() && request.fields.has("mode")) {
        const std::string mode = request.fields.text("mode");
        const auto is_it = [&mode](const Family& family) { return family.option == mode; };
        if (std::none_of(profile.families.begin(), profile.families.end(), is_it)) {
            request.fields.blame("mode");
        } else {
            arguments.set_defaults(mode);
        }
    }
    return arguments;
}

AnyGame game_of(Request& request) {
    const std::optional<AnyGame> game = game_named(request.fields.text("game"));
    if (!game) {
        request.fields.blame("game");
    }
    return game.value_or(AnyGame());
}

}  // namespace marelle::protocol
