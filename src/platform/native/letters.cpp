#include "base/letters.hpp"

#include <utf8proc.h>

#include <cstdlib>

namespace marelle {

std::string folded(std::string_view text) {
    // Unicode's own case folding is left aside: browsers have none, and both must agree.
    const auto lower = [](utf8proc_int32_t character, void*) {
        return utf8proc_tolower(character);
    };
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map_custom(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK), lower, nullptr);
    std::string result = length < 0 ? std::string(text) : std::string(bytes, bytes + length);
    std::free(bytes);
    return result;
}

}  // namespace marelle
