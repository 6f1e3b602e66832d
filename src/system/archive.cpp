#include "system/archive.hpp"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <system_error>

namespace marelle::marking {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// libzip's account of a failure.
class ZipError {
public:
    ZipError() { zip_error_init(&error_); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;
    ~ZipError() { zip_error_fini(&error_); }

    zip_error_t* get() { return &error_; }

private:
    zip_error_t error_{};
};

tl::unexpected<Error> bad_zip(zip_error_t* error) {
    if (zip_error_code_zip(error) != ZIP_ER_OPEN) {
        return fail(error_of(Obstacle::bad_zip));
    }
    return fail(Message("marking.unreadable")
                    .with("cause", std::generic_category().message(zip_error_code_system(error))));
}

std::vector<Listed> listing_of(zip_t* archive) {
    std::vector<Listed> files;
    zip_stat_t file;
    while (zip_stat_index(archive, files.size(), ZIP_FL_ENC_RAW, &file) == 0) {
        files.push_back({decode_zip_name(file.name),
                         static_cast<std::int64_t>(std::min<zip_uint64_t>(file.size, INT32_MAX)),
                         file.comp_method, file.encryption_method != ZIP_EM_NONE});
    }
    return files;
}

Result<std::string> inflate_file(zip_t* archive, std::size_t index, std::int64_t size) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, index, 0), zip_fclose);
    // Reading past the declared size shows if it is false, and has libzip check the CRC.
    std::string bytes(static_cast<std::size_t>(size) + 1, '\0');
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != size ||
        zip_fread(file.get(), &bytes.back(), 1) != 0) {
        return fail(error_of(Obstacle::bad_zip));
    }
    bytes.pop_back();
    return bytes;
}

/// Reads the zip that `source` gives, and frees `source`.
Result<std::vector<Entry>> read_source(zip_source_t* source, ZipError& error, Purpose purpose,
                                       int depth, Intake& intake) {
    const Archive archive(
        source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, error.get()) : nullptr,
        zip_discard);
    if (!archive) {
        zip_source_free(source);
        return bad_zip(error.get());
    }
    const Intake before = intake;
    const std::vector<Listed> files = listing_of(archive.get());
    const std::vector<FilePlan> plans = plan_files(files, purpose, depth, intake);
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const auto& [path, action, obstacle] = plans[index];
        if (action == FilePlan::Action::skip) {
            continue;
        }
        Result<std::string> bytes = obstacle ? fail(error_of(*obstacle, path))
                                    : action == FilePlan::Action::name
                                        ? Result<std::string>()
                                        : inflate_file(archive.get(), index, files[index].size);
        if (!bytes) {
            entries.push_back({path, "", bytes.error()});
        } else if (action == FilePlan::Action::open) {
            ZipError inner;
            zip_source_t* zip =
                zip_source_buffer_create(bytes->data(), bytes->size(), 0, inner.get());
            add_zip(path, read_source(zip, inner, purpose, depth + 1, intake), entries);
        } else {
            entries.push_back({path, std::move(*bytes)});
        }
    }
    if (const std::optional<Obstacle> obstacle = close_zip(before, intake)) {
        return fail(error_of(*obstacle));
    }
    return entries;
}

}  // namespace

void add_zip(const std::string& path, Result<std::vector<Entry>> content,
             std::vector<Entry>& entries) {
    if (!content) {
        entries.push_back({path, "", content.error()});
        return;
    }
    for (Entry& entry : *content) {
        entry.path = path + '/' + entry.path;
        entries.push_back(std::move(entry));
    }
}

Result<std::vector<Entry>> read_zip(const std::string& path, Purpose purpose, Intake& intake) {
    ZipError error;
    return read_source(zip_source_file_create(path.c_str(), 0, -1, error.get()), error, purpose, 1,
                       intake);
}

}  // namespace marelle::marking
