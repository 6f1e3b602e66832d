#include "marking/hand_ins/notebook.hpp"

#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "base/text.hpp"

namespace marelle::marking {
namespace {

/// A cell's source is one string, or a list of them.
std::string source_of(const Json& cell) {
    std::string source;
    if (cell.is_object() && cell.value("cell_type", Json()) == "code") {
        for (const Json& part : cell.value("source", Json())) {
            source += part.is_string() ? part.get<std::string>() : "";
        }
    }
    return replace_all(source, "\r\n", "\n");
}

}  // namespace

Result<std::string> python_of_notebook(std::string_view json) {
    // Outputs may be large and deep, and nothing below a cell's lines is needed.
    const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 4; };
    const Json notebook = Json::parse(json, is_shallow, false);
    if (!notebook.is_object() || !notebook.contains("cells") || !notebook["cells"].is_array()) {
        return fail(Message("marking.bad_notebook"));
    }
    std::string program;
    int count = 0;
    for (const Json& cell : notebook["cells"]) {
        const std::string source = source_of(cell);
        if (trim(source).empty()) {
            continue;
        }
        program += program.empty() ? "" : "\n";
        program += "# In[" + std::to_string(++count) + "]:\n" + source;
        program += source.ends_with('\n') ? "" : "\n";
    }
    return program;
}

}  // namespace marelle::marking
