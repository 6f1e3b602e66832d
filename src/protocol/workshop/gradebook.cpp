#include "marking/handing_back/gradebook.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "front/json.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/hand_ins/typed_text.hpp"
#include "protocol/workshop/classes.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::protocol {
namespace {

/// A text file among pupils' loose programs may be their data, so it has to name one of them.
Result<Json> tell_if_table(Request& request) {
    const std::string bytes = request.content();
    const std::vector<std::string> programs = texts_at(request, "programs");
    const auto has_program = [&programs](const std::string& name) {
        return std::any_of(programs.begin(), programs.end(), [&name](const std::string& path) {
            return marking::names_pupil(path, name);
        });
    };
    const std::vector<std::string> names =
        sheets::read_names(bytes).value_or(sheets::ClassList()).names;
    const marking::Entry file{request.fields.text("name"), bytes};
    const bool is_table =
        !marking::python_in(file) && !is_work_file(file) &&
        (programs.empty() || std::any_of(names.begin(), names.end(), has_program));
    return request.check().map([is_table] { return Json{{"is_table", is_table}}; });
}

Result<Json> give_mark_column(Request& request) {
    const Language language = request.language;
    return class_of(request)
        .and_then([language](const OpenClass* open) { return mark_column(open->room, language); })
        .map([language](const marking::MarkColumn& column) {
            return Json{{"text", column.text}, {"notes", texts_json(column.notes, language)}};
        });
}

Result<Json> accept_provisional(Request& request) {
    return class_of(request).map([](OpenClass* open) {
        open->history.remember(open->room);
        accept_marks(open->room);
        return Json::object();
    });
}

}  // namespace

Operations gradebook_operations() {
    return {{"class.is_table", tell_if_table},
            {"class.column", give_mark_column},
            {"class.accept", accept_provisional}};
}

}  // namespace marelle::protocol
