#include "reading/input.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

constexpr std::size_t chunk_bytes = 64 << 10;

/// The encoding of a file that starts with these whole lines; nothing if they are ASCII.
std::optional<Encoding> encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.front() == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
    }
    if (is_ascii(bytes)) {
        return std::nullopt;
    }
    return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
}

/// Whole lines as UTF-8, each with `\n` after it.
Result<std::string> lines_of(std::string bytes, Encoding encoding) {
    for (const std::string_view signature : {"PK\3\4", "\xD0\xCF\x11\xE0", "%PDF-", "{\\rtf"}) {
        if (bytes.starts_with(signature)) {
            return fail(Message("input.document"));
        }
    }
    std::string text = encoding == Encoding::utf8 ? std::move(bytes) : decoded(bytes, encoding);
    if (text.find('\0') != text.npos) {
        return fail(Message("input.binary"));
    }
    text.erase(0, text.starts_with("\uFEFF") ? 3 : 0);
    // `\r\r\n` is what Python's csv module writes on Windows when it is used carelessly.
    for (const std::string_view ending : {"\r\r\n", "\r\n", "\r"}) {
        text = replace_all(std::move(text), ending, "\n");
    }
    if (!text.empty() && text.back() != '\n') {
        text += '\n';
    }
    return text;
}

/// How many of `bytes` make whole lines, given that none ends before the offset `from`.
std::size_t whole_length(std::string_view bytes, std::size_t from, std::string_view ending) {
    if (bytes.find('\n', from - from % ending.size()) == bytes.npos) {
        return 0;
    }
    for (std::size_t end = bytes.size() - bytes.size() % ending.size(); end > from;
         end -= ending.size()) {
        if (bytes[end - 1] == ending.back() && bytes[end - ending.size()] == ending.front()) {
            return end;
        }
    }
    return 0;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
    return lines_of(std::string(bytes), encoding_of(bytes).value_or(Encoding::utf8));
}

Error file_too_large() {
    return {
        Message("limit.file").with("limit", static_cast<std::int64_t>(limits::file_bytes >> 20))};
}

Input::Input(Source source, bool is_pipe)
    : source_(std::move(source)), is_pipe_(is_pipe), step_(chunk_bytes) {}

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

void Input::read_more() {
    const std::size_t before = raw_.size();
    raw_.resize(before + step_);
    const Result<std::size_t> count = source_(std::span(raw_).subspan(before));
    raw_.resize(before + count.value_or(0));
    bytes_read_ += count.value_or(0);
    if (!count || bytes_read_ > limits::file_bytes) {
        fault_ = count ? file_too_large() : count.error();
    }
    ended_ = fault_ || *count == 0;
}

std::string_view Input::head() {
    // A comment tells nothing of a file's format.
    const auto is_enough = [this] {
        const std::string_view text = trim(raw_);
        return raw_.ends_with('\n') && !text.empty() &&
               !text.substr(text.rfind('\n') + 1).starts_with("# ");
    };
    while (!ended_ && raw_.size() < chunk_bytes && !is_enough()) {
        read_more();
    }
    return std::string_view(raw_).substr(0, chunk_bytes);
}

bool Input::decode_more() {
    if (line_number_ == 0 && !encoding_ && has_any(head().substr(0, 1), "\xFE\xFF")) {
        encoding_ = encoding_of(raw_);
    }
    using namespace std::string_view_literals;
    std::string_view ending = encoding_ == Encoding::utf16_little ? "\n\0"sv : "\n"sv;
    ending = encoding_ == Encoding::utf16_big ? "\0\n"sv : ending;
    std::size_t length = whole_length(raw_, 0, ending);
    while (length == 0 && !ended_) {
        const std::size_t before = raw_.size();
        read_more();
        length = whole_length(raw_, before, ending);
    }
    if (fault_) {
        return false;
    }
    std::string bytes = std::exchange(raw_, ended_ ? "" : raw_.substr(length));
    bytes.resize(bytes.size() - raw_.size());
    if (encoding_ == Encoding::utf8 && !is_utf8(bytes)) {
        fault_ = Error{Message("input.two_encodings")};
        return false;
    }
    encoding_ = encoding_ ? encoding_ : encoding_of(bytes);
    Result<std::string> lines = lines_of(std::move(bytes), encoding_.value_or(Encoding::utf8));
    fault_ = lines ? std::nullopt : std::optional(lines.error());
    lines_ = std::move(lines).value_or("");
    next_ = 0;
    return !lines_.empty();
}

bool Input::read_line(Line& line) {
    if (next_ == lines_.size() && (fault_ || !decode_more())) {
        return false;
    }
    last_ = std::exchange(next_, lines_.find('\n', next_) + 1);
    line.text.assign(lines_, last_, next_ - last_ - 1);
    line.number = ++line_number_;
    return true;
}

std::optional<Line> Input::next_line() {
    Line line;
    return read_line(line) ? std::optional(std::move(line)) : std::nullopt;
}

void Input::put_back() {
    next_ = last_;
    --line_number_;
}

}  // namespace marelle
