#include "reading/input.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

constexpr std::size_t chunk_bytes = 64 << 10;

/// Word writes `\v` for a manual line break and `\f` for a new page.
bool ends_line(char byte) {
    return byte >= '\n' && byte <= '\r';
}

/// `\r\r\n` is what Python's csv module writes on Windows when it is used carelessly.
std::size_t ending_length(std::string_view text) {
    if (text.empty() || text.front() != '\r') {
        return 1;
    }
    if (text.starts_with("\r\r\n")) {
        return 3;
    }
    return text.starts_with("\r\n") ? 2 : 1;
}

/// A comment does not count, since it tells nothing of a file's format.
bool ends_with_whole_line(std::string_view bytes) {
    if (!bytes.ends_with('\n')) {
        return false;
    }
    bytes = trim(bytes);
    return !bytes.empty() && !bytes.substr(bytes.rfind('\n') + 1).starts_with("# ");
}

/// True for the files of office programs, which people often take for text.
bool is_document(std::string_view bytes) {
    constexpr std::array<std::string_view, 4> signatures{"PK\3\4", "\xD0\xCF\x11\xE0", "%PDF-",
                                                         "{\\rtf"};
    return std::any_of(signatures.begin(), signatures.end(),
                       [bytes](std::string_view start) { return bytes.starts_with(start); });
}

/// True if most bytes at `parity` are zero and the others are not, as in Latin text in UTF-16.
bool zeros_alternate(std::string_view bytes, std::size_t parity) {
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    }
    return zeros[parity] * 4 > bytes.size() && zeros[1 - parity] * 16 < bytes.size();
}

/// How many of these bytes of UTF-16 make whole characters.
std::size_t whole_length(std::string_view bytes, Encoding encoding) {
    const std::size_t even = bytes.size() / 2 * 2;
    const std::size_t high_byte = even - (encoding == Encoding::utf16_big ? 2 : 1);
    const bool ends_in_half_a_pair = even > 0 && (bytes[high_byte] & 0xFC) == 0xD8;
    return ends_in_half_a_pair ? even - 2 : even;
}

}  // namespace

Error file_too_large() {
    return {
        Message("limit.file").with("limit", static_cast<std::int64_t>(limits::file_bytes >> 20))};
}

Input::Input(Source source) : source_(std::move(source)), step_(chunk_bytes) {}

Input Input::over(std::string_view bytes, int first_line) {
    Input input([bytes](std::span<char> buffer) mutable -> Result<std::size_t> {
        const std::size_t count = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(count);
        return count;
    });
    input.line_number_ = first_line - 1;
    // A short text must not pay for a whole chunk: a program may hold a great many.
    input.step_ = std::min(bytes.size() + 1, chunk_bytes);
    return input;
}

bool Input::read_more() {
    if (ended_) {
        return false;
    }
    const std::size_t before = raw_.size();
    raw_.resize(before + step_);
    const Result<std::size_t> count = source_(std::span(raw_).subspan(before));
    raw_.resize(before + count.value_or(0));
    bytes_read_ += count.value_or(0);
    if (!count) {
        fault_ = count.error();
    } else if (bytes_read_ > limits::file_bytes) {
        fault_ = file_too_large();
    }
    ended_ = fault_ || *count == 0;
    return !ended_;
}

std::string_view Input::head() {
    if (raw_.empty()) {
        grow_head();
    }
    return std::string_view(raw_).substr(0, chunk_bytes);
}

bool Input::head_may_grow() const {
    return !ended_ && raw_.size() < chunk_bytes;
}

void Input::grow_head() {
    while (head_may_grow() && read_more() && !ends_with_whole_line(raw_)) {
    }
}

void Input::decide_encoding() {
    const std::string_view start = head();
    if (start.starts_with("\xFF\xFE") || zeros_alternate(start, 1)) {
        utf16_ = Encoding::utf16_little;
    } else if (start.starts_with("\xFE\xFF") || zeros_alternate(start, 0)) {
        utf16_ = Encoding::utf16_big;
    }
    if (is_document(start)) {
        fault_ = Error{Message("input.document")};
    }
}

bool Input::decode_more() {
    if (!std::exchange(begun_, true)) {
        decide_encoding();
    } else if (!read_more()) {
        return false;
    }
    const std::size_t before = decoded_.size();
    if (utf16_) {
        const std::size_t length = whole_length(raw_, *utf16_);
        decoded_ += decoded(std::string_view(raw_).substr(0, length), *utf16_);
        raw_.erase(0, length);
    } else {
        decoded_ += std::exchange(raw_, {});
    }
    if (!fault_ && decoded_.find('\0', before) != std::string::npos) {
        fault_ = Error{Message("input.binary")};
    }
    return !fault_;
}

bool Input::read_line(Line& line) {
    if (next_ >= chunk_bytes) {
        decoded_.erase(0, std::exchange(next_, 0));
    }
    std::size_t end = next_;
    unsigned bits = 0;
    const auto is_measured = [&] {
        // Only a new line surely ends an ending, and waiting past it would stall a conversation.
        return decoded_.size() >= end + 3 || (decoded_.size() > end && decoded_.back() == '\n');
    };
    do {
        const std::string_view bytes = decoded_;
        for (; end < bytes.size() && !ends_line(bytes[end]); ++end) {
            bits |= static_cast<unsigned char>(bytes[end]);
        }
    } while (!fault_ && !is_measured() && decode_more());
    if (fault_ || next_ == decoded_.size()) {
        return false;
    }
    std::string_view text = std::string_view(decoded_).substr(next_, end - next_);
    next_ = std::min(end + ending_length(std::string_view(decoded_).substr(end)), decoded_.size());
    if (bits >= 0x80 && text.starts_with("\uFEFF")) {
        text.remove_prefix(3);
    }
    // Old Windows programs end a file with Ctrl-Z.
    if (text.ends_with('\x1A')) {
        text.remove_suffix(1);
    }
    line.number = ++line_number_;
    if (bits < 0x80) {
        line.text = text;
    } else {
        // Deciding line by line keeps the reading in one pass; accents are never valid in both.
        line.text = to_utf8(text);
    }
    return true;
}

std::optional<Line> Input::next_line() {
    Line line;
    return read_line(line) ? std::optional(std::move(line)) : std::nullopt;
}

Result<std::string> decode_text(std::string_view bytes) {
    Input input = Input::over(bytes);
    std::string text;
    while (const std::optional<Line> line = input.next_line()) {
        text.append(line->text).push_back('\n');
    }
    if (input.fault()) {
        return fail(*input.fault());
    }
    return text;
}

}  // namespace marelle
