#include "base/decoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>

namespace marelle {

std::string decoded(std::string_view bytes, Encoding encoding) {
    constexpr std::array names{"WINDOWS-1252", "UTF-16LE", "UTF-16BE", "UTF-8"};
    constexpr std::string_view replacement = "\uFFFD";
    const std::size_t unit =
        encoding == Encoding::utf16_little || encoding == Encoding::utf16_big ? 2 : 1;
    std::string text(bytes.size() * replacement.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", names.at(static_cast<std::size_t>(encoding)));
    while (in_left > 0 && iconv(converter, &in, &in_left, &out, &out_left) != 0) {
        const std::size_t skipped = std::min(unit, in_left);
        in += skipped;
        in_left -= skipped;
        out += replacement.copy(out, out_left);
        out_left -= replacement.size();
    }
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return text;
}

}  // namespace marelle
