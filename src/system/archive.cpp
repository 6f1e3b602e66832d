#include "system/archive.hpp"

#include <zip.h>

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
        return fail(Message("marking.bad_zip"));
    }
    return fail(Message("marking.unreadable")
                    .with("cause", std::generic_category().message(zip_error_code_system(error))));
}

class ZipReader {
public:
    explicit ZipReader(Purpose purpose) : purpose_(purpose) {}

    /// Reads the zip that `source` gives, and frees `source`.
    Result<std::vector<Entry>> read(zip_source_t* source, ZipError& error, int depth) {
        const Archive archive(
            source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, error.get()) : nullptr,
            zip_discard);
        if (!archive) {
            zip_source_free(source);
            return bad_zip(error.get());
        }
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
        const std::size_t bytes_before = bytes_;
        const std::size_t entries_before = entries_;
        std::vector<Entry> entries;
        for (zip_uint64_t index = 0; index < count && !is_spent(); ++index) {
            add(archive.get(), index, depth, entries);
        }
        if (is_spent()) {
            // A zip that takes most of what is allowed is the one at fault, and costs its
            // neighbours nothing.
            if (2 * (bytes_ - bytes_before) > limits::zip_bytes ||
                2 * (entries_ - entries_before) > limits::entries) {
                bytes_ = bytes_before;
                entries_ = entries_before;
            }
            return fail(zip_too_large());
        }
        return entries;
    }

private:
    bool is_spent() const {
        return bytes_ > limits::zip_bytes || entries_ > limits::entries || work_ > limits::zip_work;
    }

    void add(zip_t* archive, zip_uint64_t index, int depth, std::vector<Entry>& entries) {
        const char* name = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
        const std::string path = inner_path(decode_zip_name(name != nullptr ? name : ""));
        const Use use = use_of(path, purpose_);
        if (path.empty() || use == Use::skip) {
            return;
        }
        ++entries_;
        if (use == Use::other) {
            entries.push_back({path});
            return;
        }
        Result<std::string> bytes = inflate(archive, index, use);
        if (!bytes || use == Use::python) {
            entries.push_back(bytes ? Entry{path, std::move(*bytes)}
                                    : Entry{path, "", bytes.error()});
            return;
        }
        ZipError error;
        add_zip(path,
                depth < limits::zip_depth
                    ? read(zip_source_buffer_create(bytes->data(), bytes->size(), 0, error.get()),
                           error, depth + 1)
                    : fail(Message("marking.deep_zip")),
                entries);
    }

    /// Reads only what the workshop can too: no password, and one of three compressions.
    Result<std::string> inflate(zip_t* archive, zip_uint64_t index, Use use) {
        zip_stat_t declared;
        if (zip_stat_index(archive, index, 0, &declared) != 0) {
            return bad_zip(zip_get_error(archive));
        }
        const int method = declared.comp_method;
        if (declared.encryption_method != ZIP_EM_NONE ||
            (method != ZIP_CM_STORE && method != ZIP_CM_DEFLATE && method != ZIP_CM_BZIP2)) {
            return fail(Message("marking.odd_zip"));
        }
        const std::size_t most =
            use == Use::python ? limits::python_bytes : limits::inner_zip_bytes;
        if (declared.size > most) {
            return fail(file_too_large(most));
        }
        work_ += declared.size;
        bytes_ += use == Use::python ? declared.size : 0;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive, index, 0), zip_fclose);
        // Reading past the declared size shows if it is false, and has libzip check the CRC.
        std::string bytes(declared.size + 1, '\0');
        const auto size = static_cast<zip_int64_t>(declared.size);
        if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != size ||
            zip_fread(file.get(), &bytes.back(), 1) != 0) {
            return fail(Message("marking.bad_zip"));
        }
        bytes.pop_back();
        return bytes;
    }

    Purpose purpose_;
    std::size_t bytes_ = 0;
    std::size_t entries_ = 0;
    /// Unlike `bytes_`, this counts the inner zips themselves, and those that were refused.
    std::size_t work_ = 0;
};

}  // namespace

void add_zip(const std::string& path, Result<std::vector<Entry>> content,
             std::vector<Entry>& entries) {
    if (!content || content->empty()) {
        entries.push_back(
            {path, "", content ? Error{Message("marking.no_python")} : content.error()});
        return;
    }
    for (Entry& entry : *content) {
        entry.path = path + '/' + entry.path;
        entries.push_back(std::move(entry));
    }
}

Result<std::vector<Entry>> read_zip(const std::string& path, Purpose purpose) {
    ZipError error;
    return ZipReader(purpose).read(zip_source_file_create(path.c_str(), 0, -1, error.get()), error,
                                   1);
}

}  // namespace marelle::marking
