#include "base/decoding.hpp"

#include <emscripten.h>

// clang-format off
EM_JS(int, browser_decode, (int encoding, const char* bytes, int length, char* text, int room), {
    const name = ["windows-1252", "utf-16le", "utf-16be", "utf-8"][encoding];
    const whole = new TextDecoder(name, {ignoreBOM: true}).decode(HEAPU8.subarray(bytes, bytes + length));
    return new TextEncoder().encodeInto(whole, HEAPU8.subarray(text, text + room)).written;
})
// clang-format on

namespace marelle {

std::string decoded(std::string_view bytes, Encoding encoding) {
    std::string text(3 * bytes.size(), '\0');
    text.resize(browser_decode(static_cast<int>(encoding), bytes.data(), std::ssize(bytes),
                               text.data(), std::ssize(text)));
    return text;
}

}  // namespace marelle
