#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "reading/input.hpp"

namespace marelle {

/// What an `errno` value means.
Message system_cause(int error_number);

/// `error` with the name of its file before its place.
Error in_file(std::string_view path, const Error& error);

/// A file to read, or standard input for `-`. One over the limit is refused before it is read.
/// The error does not name the file.
Result<Input> open_input(const std::string& path, const Progress& progress);

/// The bytes of a file, or of standard input for `-`. The error names the file.
Result<std::string> read_file(const std::string& path);

/// Writes a file whole or not at all: a full disk or a kill leaves the earlier one as it was.
/// The error names the file.
Result<void> write_file(const std::string& path, std::string_view content);

struct NewFile {
    std::string path;
    std::string_view content;
};

/// Writes files that go together: none is replaced until all are ready on the disk.
Result<void> write_files(std::span<const NewFile> files);

/// A new temporary folder, which is removed with all that it holds when this object ends.
class ScratchFolder {
public:
    /// Makes the folder, or says why it cannot.
    static Result<ScratchFolder> make();

    ScratchFolder(ScratchFolder&& other) noexcept : path_(std::exchange(other.path_, "")) {}
    ScratchFolder& operator=(ScratchFolder&&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return path_; }

private:
    explicit ScratchFolder(std::string path) : path_(std::move(path)) {}

    std::string path_;
};

/// A path typed at a prompt, where no shell removes its quotes or expands its `~`.
std::string typed_path(std::string_view text);

/// `path` as one word of a shell command, in quotes if it needs them.
std::string shell_word(const std::string& path);

/// True if both paths lead to the same file, even one that does not exist yet.
bool same_file(const std::string& first, const std::string& second);

}  // namespace marelle
