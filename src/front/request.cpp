#include "front/request.hpp"

#include "base/base64.hpp"
#include "base/text.hpp"

namespace marelle {

Result<void> Request::check() const {
    const std::string name = fields.first_wrong().empty()
                                 ? replace_all(arguments.first_wrong(), "-", "_")
                                 : fields.first_wrong();
    return name.empty() ? Result<void>() : fail(Message("request.field").with("name", name));
}

Arguments& Request::as_arguments(const OptionList& options) {
    for (const Option& each : options) {
        const std::string path = replace_all(std::string(each.name), "-", "_");
        if (each.value.empty() ? option(path) : fields.has(path)) {
            arguments.set(each.name, fields.spelling(path));
        }
    }
    return arguments;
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

}  // namespace marelle
