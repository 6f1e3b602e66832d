#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace marelle {
namespace {

/// Closes a file when the last reader of it is gone.
struct OpenFile {
    explicit OpenFile(int number) : descriptor(number) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (descriptor >= 0) {
            close(descriptor);
        }
    }

    int descriptor;
};

Result<Input::Source> open_source(const std::string& path) {
    const auto file = std::make_shared<OpenFile>(
        path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) {
        return fail(system_cause(errno));
    }
    if (static_cast<std::size_t>(status.st_size) > limits::file_bytes) {
        return fail(file_too_large());
    }
    return [file](std::span<char> buffer) -> Result<std::size_t> {
        const ssize_t count = read(file->descriptor, buffer.data(), buffer.size());
        if (count < 0) {
            return fail(system_cause(errno));
        }
        return static_cast<std::size_t>(count);
    };
}

Result<std::string> read_whole(const Input::Source& source) {
    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    for (Result<std::size_t> count = source(buffer); count != std::size_t{0};
         count = source(buffer)) {
        if (!count || bytes.size() + *count > limits::file_bytes) {
            return fail(count ? file_too_large() : count.error());
        }
        bytes.append(buffer.data(), *count);
    }
    return bytes;
}

bool write_all(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const ssize_t count = write(descriptor, content.data(), content.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    return true;
}

mode_t usual_permissions() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/// The path with its links followed, so that replacing the file does not replace a link to it.
std::filesystem::path real_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? std::filesystem::path(path) : real;
}

/// A file's next content, which lies beside it until it takes its place. Both steps give 0, or the
/// `errno` of what failed.
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(scratch_.c_str()); }

    int write(const NewFile& next) {
        struct stat earlier {};
        const bool exists = stat(next.path.c_str(), &earlier) == 0;
        if (exists && !S_ISREG(earlier.st_mode)) {
            // A device or a pipe cannot be replaced, only written to.
            const OpenFile file(open(next.path.c_str(), O_WRONLY | O_CLOEXEC));
            return file.descriptor >= 0 && write_all(file.descriptor, next.content) ? 0 : errno;
        }
        if (exists && access(next.path.c_str(), W_OK) != 0) {
            return errno;
        }
        target_ = real_path(next.path);
        std::string scratch = target_.parent_path() / ".marelle-XXXXXX";
        const OpenFile file(mkstemp(scratch.data()));
        if (file.descriptor < 0) {
            return errno;
        }
        scratch_ = scratch;
        // A USB stick has no permissions to set, which is no reason to give up.
        fchmod(file.descriptor, exists ? earlier.st_mode & 0777 : usual_permissions());
        return write_all(file.descriptor, next.content) && fsync(file.descriptor) == 0 ? 0 : errno;
    }

    int replace() const {
        return scratch_.empty() || rename(scratch_.c_str(), target_.c_str()) == 0 ? 0 : errno;
    }

private:
    std::filesystem::path target_;
    std::string scratch_;
};

Error not_written(const std::string& path, int error_number) {
    return {
        Message("file.not_written").with("file", path).with("cause", system_cause(error_number))};
}

}  // namespace

Message system_cause(int error_number) {
    switch (error_number) {
        case ENOENT:
        case ENOTDIR:
            return Message("file.missing");
        case EACCES:
        case EPERM:
        case EROFS:
            return Message("file.forbidden");
        case EISDIR:
            return Message("file.folder");
        case ENOSPC:
        case EDQUOT:
        case EFBIG:
            return Message("file.full");
        default:
            return Message("file.other").with("cause", std::strerror(error_number));
    }
}

Error in_file(std::string_view path, const Error& error) {
    Message placed = error.place.line == 0
                         ? Message("file.in").with("cause", error.message)
                         : at_place(error, {"file.at_line", "file.at_column", "file.at_cell"});
    return {std::move(placed).with("file",
                                   path == "-" ? Message("file.standard_input") : verbatim(path))};
}

Result<Input> open_input(const std::string& path, const Progress& progress) {
    return open_source(path).map([&](const Input::Source& source) {
        const auto until_stopped = [source, progress](std::span<char> buffer) {
            return keep_going(progress) ? source(buffer) : fail(stopped());
        };
        struct stat status {};
        const bool is_file =
            path != "-" && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
        return Input(until_stopped, !is_file);
    });
}

Result<std::string> read_file(const std::string& path) {
    return open_source(path).and_then(read_whole).map_error([&path](const Error& error) {
        return in_file(path, error);
    });
}

Result<void> write_file(const std::string& path, std::string_view content) {
    return write_files(std::array{NewFile{path, content}});
}

Result<void> write_files(std::span<const NewFile> files) {
    std::vector<Draft> drafts(files.size());
    for (std::size_t rank = 0; rank < files.size(); ++rank) {
        if (const int cause = drafts[rank].write(files[rank]); cause != 0) {
            return fail(not_written(files[rank].path, cause));
        }
    }
    for (std::size_t rank = 0; rank < files.size(); ++rank) {
        if (const int cause = drafts[rank].replace(); cause != 0) {
            return fail(not_written(files[rank].path, cause));
        }
    }
    return {};
}

Result<ScratchFolder> ScratchFolder::make() {
    std::error_code ignored;
    std::string path = std::filesystem::temp_directory_path(ignored) / "marelle-XXXXXX";
    if (mkdtemp(path.data()) == nullptr) {
        return fail(in_file(path, {system_cause(errno)}));
    }
    return ScratchFolder(std::move(path));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    if (!path_.empty()) {
        std::filesystem::remove_all(path_, ignored);
    }
}

std::string typed_path(std::string_view text) {
    if (text.size() >= 2 && text.front() == text.back() && contains("\"'", text.front())) {
        text = text.substr(1, text.size() - 2);
    }
    const char* home = std::getenv("HOME");
    return text.starts_with("~/") && home != nullptr ? home + std::string(text.substr(1))
                                                     : std::string(text);
}

std::string shell_word(const std::string& path) {
    const auto is_plain = [](char byte) {
        return is_ascii_letter(byte) || is_digit(byte) || contains("._/-", byte) ||
               (byte & 0x80) != 0;
    };
    const std::string word = path.starts_with('-') ? "./" + path : path;
    return std::all_of(word.begin(), word.end(), is_plain)
               ? word
               : "'" + replace_all(word, "'", R"('\'')") + "'";
}

bool same_file(const std::string& first, const std::string& second) {
    return real_path(first) == real_path(second);
}

}  // namespace marelle
