#include "system/outputs.hpp"

#include <sys/xattr.h>

#include <filesystem>

#include "base/text.hpp"

namespace marelle {
namespace {

/// The hash of what was written is an extended attribute, so that the file itself stays plain.
/// Where there are none, as on a USB key, any file that differs is taken for edited.
constexpr const char* seal_attribute = "user.marelle.hash1";

std::string seal_of(std::string_view content) {
    return std::to_string(hash_of(content));
}

bool is_edited(const NewFile& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file.path, error)) {
        return false;
    }
    const Result<std::string> old = read_file(file.path);
    std::string seal(32, '\0');
    const ssize_t size = getxattr(file.path.c_str(), seal_attribute, seal.data(), seal.size());
    seal.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return !old || (!old->empty() && *old != file.content && seal != seal_of(*old));
}

/// Without underscores, so that Moodle takes no old sheet for a pupil's.
std::filesystem::path free_name_beside(const std::filesystem::path& path) {
    const std::string stem = replace_all(path.stem(), "_", "-") + ".edited-";
    std::error_code error;
    for (int number = 1;; ++number) {
        std::filesystem::path copy =
            path.parent_path() / (stem + std::to_string(number) + path.extension().string());
        if (!exists(symlink_status(copy, error))) {
            return copy;
        }
    }
}

}  // namespace

Result<std::vector<Error>> write_outputs(std::span<const NewFile> files) {
    std::vector<Error> warnings;
    for (const NewFile& file : files) {
        if (is_edited(file)) {
            const std::string copy = free_name_beside(file.path);
            std::error_code error;
            if (std::filesystem::copy_file(file.path, copy, error); error) {
                return fail(in_file(copy, {system_cause(error.value())}));
            }
            warnings.push_back({Message("mark.edited").with("file", file.path).with("copy", copy)});
        }
    }
    return write_files(files).map([&] {
        for (const NewFile& file : files) {
            const std::string seal = seal_of(file.content);
            setxattr(file.path.c_str(), seal_attribute, seal.data(), seal.size(), 0);
        }
        return warnings;
    });
}

}  // namespace marelle
