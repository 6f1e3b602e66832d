#include "terminal/puzzles.hpp"

#include <nlohmann/json.hpp>

#include "front/json.hpp"

namespace marelle {

void add_making(Json& json, const Label& label, std::optional<std::uint64_t> seed,
                const std::string& code) {
    add_label(json, label);
    json["seed"] = seed ? Json(std::to_string(*seed)) : Json();
    json["code"] = code;
}

}  // namespace marelle
