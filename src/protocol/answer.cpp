#include "protocol/answer.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json.hpp"
#include "protocol/request.hpp"

namespace marelle::protocol {
namespace {

struct Operation {
    std::string_view name;
    Result<Json> (*run)(Request& request);
};

constexpr std::array<Operation, 14> operations{{
    {"catalogue", list_catalogue},
    {"new", new_game},
    {"starter", starter_game},
    {"open", open_game},
    {"act", act},
    {"binero.solve", solve_binero},
    {"binero.count", count_binero},
    {"maze.explore", explore_maze},
    {"maze.edit", edit_maze},
    {"cheese.read", read_cheese},
    {"cheese.lesson", cheese_lesson},
    {"cheese.answer", judge_cheese_answer},
    {"cheese.compare", compare_cheese},
    {"print", print_sheets},
}};

Json failure_json(const Error& error, Language language) {
    Json json;
    json["failure"]["text"] = error.text(language);
    json["failure"]["key"] = error.message.key();
    json["failure"]["line"] = error.place.line;
    json["failure"]["column"] = error.place.column;
    return json;
}

}  // namespace

std::string answer(std::string_view request, const Progress& progress) {
    const Json json = parse_json(request);
    Request asked{JsonFields(json), Language::english, progress};
    if (asked.either("lang", "en", "fr").value_or(false)) {
        asked.language = Language::french;
    }
    const std::string name = asked.fields.text("op");
    const auto* operation =
        std::find_if(operations.begin(), operations.end(),
                     [&name](const Operation& each) { return each.name == name; });
    if (operation == operations.end()) {
        asked.fields.blame("op");
    }
    const Result<Json> reply = asked.check().and_then([&] { return operation->run(asked); });
    return json_line(reply ? *reply : failure_json(reply.error(), asked.language));
}

}  // namespace marelle::protocol
