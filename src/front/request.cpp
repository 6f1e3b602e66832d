#include "front/request.hpp"

#include "base/text.hpp"

namespace marelle {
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
