#include "base/letters.hpp"

#include <emscripten.h>

// clang-format off
EM_JS(int, browser_fold, (const char* text, int length, char* result, int room), {
    const marks = new RegExp(String.fromCharCode(92) + "p{M}", "gu");
    const whole = new TextDecoder().decode(HEAPU8.subarray(text, text + length));
    const plain = whole.toLowerCase().normalize("NFD").replace(marks, "");
    return new TextEncoder().encodeInto(plain, HEAPU8.subarray(result, result + room)).written;
})
EM_JS(int, browser_normalize, (const char* text, int length, bool compose, char* result, int room), {
    const whole = new TextDecoder().decode(HEAPU8.subarray(text, text + length));
    const normal = whole.normalize(compose ? "NFC" : "NFD");
    return new TextEncoder().encodeInto(normal, HEAPU8.subarray(result, result + room)).written;
})
// clang-format on

namespace marelle {

std::string folded(std::string_view text) {
    std::string result(3 * text.size(), '\0');
    result.resize(browser_fold(text.data(), std::ssize(text), result.data(), std::ssize(result)));
    return result;
}

std::string with_accents(std::string_view text, Accents accents) {
    std::string result(3 * text.size(), '\0');
    result.resize(browser_normalize(text.data(), std::ssize(text), accents == Accents::composed,
                                    result.data(), std::ssize(result)));
    return result;
}

}  // namespace marelle
