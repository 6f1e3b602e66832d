#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/decoding.hpp"
#include "marelle/result.hpp"

namespace marelle {

/// A line in UTF-8, without its ending.
struct Line {
    std::string text;
    int number = 0;
};

/// The one way in for users' files. It takes UTF-8 with or without a BOM, UTF-16 and Windows-1252,
/// with any line ending, and gives a line at a time, so that a long file needs no more memory than
/// a short one.
class Input {
public:
    /// Fills the buffer, or part of it, and says with how many bytes; 0 is the end.
    using Source = std::function<Result<std::size_t>(std::span<char> buffer)>;

    explicit Input(Source source);

    /// An input over `bytes`, which must outlive it. They may be a part of a file, from some line
    /// on.
    static Input over(std::string_view bytes, int first_line = 1);

    /// The first bytes as they are, up to 64 KiB, to recognise a format by. Of a pipe, they are the
    /// lines that have arrived. Call it before `next_line`.
    std::string_view head();

    /// True if the head is neither full nor the whole file; `grow_head` then waits for more.
    bool head_may_grow() const;
    void grow_head();

    /// The next line; nothing at the end, or after a fault.
    std::optional<Line> next_line();

    /// The same into `line`, whose memory is used again. False if there is none.
    bool read_line(Line& line);

    /// Why the reading ended early: the file is too large, is not text, or could not be read.
    const std::optional<Error>& fault() const { return fault_; }

private:
    bool read_more();
    void decide_encoding();
    bool decode_more();

    Source source_;
    /// How many bytes to ask for at a time.
    std::size_t step_;
    bool begun_ = false;
    std::optional<Encoding> utf16_;
    std::string raw_;
    std::string decoded_;
    std::size_t next_ = 0;
    std::size_t bytes_read_ = 0;
    int line_number_ = 0;
    bool ended_ = false;
    std::optional<Error> fault_;
};

/// The refusal of a file past `limits::file_bytes`.
Error file_too_large();

/// A whole file as UTF-8, with `\n` after each line.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace marelle
