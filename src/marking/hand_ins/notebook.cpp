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

bool is_for_ipython(std::string_view code) {
    const std::size_t name = code.find_first_not_of("%!?");
    const bool asks_for_help = code.ends_with('?') && !has_any(code, " #\"'");
    return asks_for_help || (name > 0 && name < code.size() && is_ascii_letter(code[name]));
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
    for (const Json& cell : notebook["cells"]) {
        const std::string source = source_of(cell);
        if (trim(source).empty()) {
            continue;
        }
        program += program.empty() ? "" : "\n";
        for (const std::string_view line : split(source, '\n')) {
            const std::size_t margin = std::min(line.find_first_not_of(" \t"), line.size());
            program += line.substr(0, margin);
            program += !is_for_ipython(trim(line)) ? "" : margin > 0 ? "pass  # " : "# ";
            program += std::string(line.substr(margin)) + '\n';
        }
    }
    return program;
}

}  // namespace marelle::marking
