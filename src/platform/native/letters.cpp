#include "base/letters.hpp"

#include <utf8proc.h>

#include <cstdlib>

namespace marelle {
namespace {

/// `text` itself if it is not UTF-8. `each` may be null.
std::string mapped(std::string_view text, int options, utf8proc_custom_func each) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map_custom(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
        static_cast<utf8proc_option_t>(options), each, nullptr);
    std::string result = length < 0 ? std::string(text) : std::string(bytes, bytes + length);
    std::free(bytes);
    return result;
}

}  // namespace

std::string folded(std::string_view text) {
    // Unicode's own case folding is left aside: browsers have none, and both must agree.
    const auto lower = [](utf8proc_int32_t character, void*) {
        return utf8proc_tolower(character);
    };
    return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK, lower);
}

std::string with_accents(std::string_view text, Accents accents) {
    const int form = accents == Accents::composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE;
    return mapped(text, UTF8PROC_STABLE | form, nullptr);
}

}  // namespace marelle
