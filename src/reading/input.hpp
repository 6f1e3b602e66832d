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

/// A whole file as UTF-8, with `\n` after each line. It is UTF-16 if it has that mark, else UTF-8
/// if it is valid as such, else Windows-1252. Office documents and binary files are refused.
Result<std::string> decode_text(std::string_view bytes);

/// The same a line at a time, so that a long file needs no more memory than a short one.
class Input {
public:
    /// Fills the buffer, or part of it, and says with how many bytes; 0 is the end.
    using Source = std::function<Result<std::size_t>(std::span<char> buffer)>;

    explicit Input(Source source, bool is_pipe = false);

    /// An input over `bytes`, which must outlive it. They may be a part of a file, from some line
    /// on.
    static Input over(std::string_view bytes, int first_line = 1);

    /// True if the other end may wait for an answer before it writes more.
    bool is_pipe() const { return is_pipe_; }

    /// The first bytes as they are, up to 64 KiB, to recognise a format by. Of a pipe, they are the
    /// lines that have arrived. Call it before reading a line.
    std::string_view head();

    /// Reads the next line into `line`. False at the end, or after a fault.
    bool read_line(Line& line);
    std::optional<Line> next_line();

    /// Makes the line that was just read the next one again.
    void put_back();

    /// Why the reading ended early: the file is too large, is not text, or could not be read.
    const std::optional<Error>& fault() const { return fault_; }

private:
    void read_more();
    bool decode_more();

    Source source_;
    bool is_pipe_;
    /// How many bytes to ask for at a time.
    std::size_t step_;
    /// Unknown while there has been nothing but ASCII.
    std::optional<Encoding> encoding_;
    std::string raw_;
    /// Whole lines, of which the last one read starts at `last_` and the next one at `next_`.
    std::string lines_;
    std::size_t last_ = 0;
    std::size_t next_ = 0;
    std::size_t bytes_read_ = 0;
    int line_number_ = 0;
    bool ended_ = false;
    std::optional<Error> fault_;
};

/// The refusal of a file past `limits::file_bytes`.
Error file_too_large();

}  // namespace marelle
