#include "system/archive.hpp"

#include <dlfcn.h>
#include <zip.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

namespace marelle::marking {
namespace {

/// libzip brings OpenSSL, whose loading would be a third of the start of every command. It is
/// therefore loaded for the first zip, and if `library` is null then so are its functions.
struct Libzip {
    template <class Function>
    Function* function(const char* name) const {
        return library != nullptr ? reinterpret_cast<Function*>(dlsym(library, name)) : nullptr;
    }

    void* library = dlopen(MARELLE_LIBZIP, RTLD_NOW);
    decltype(&zip_discard) discard = function<decltype(zip_discard)>("zip_discard");
    decltype(&zip_error_code_system) error_code_system =
        function<decltype(zip_error_code_system)>("zip_error_code_system");
    decltype(&zip_error_code_zip) error_code_zip =
        function<decltype(zip_error_code_zip)>("zip_error_code_zip");
    decltype(&zip_error_fini) error_fini = function<decltype(zip_error_fini)>("zip_error_fini");
    decltype(&zip_error_init) error_init = function<decltype(zip_error_init)>("zip_error_init");
    decltype(&zip_fclose) fclose = function<decltype(zip_fclose)>("zip_fclose");
    decltype(&zip_fopen_index) fopen_index = function<decltype(zip_fopen_index)>("zip_fopen_index");
    decltype(&zip_fread) fread = function<decltype(zip_fread)>("zip_fread");
    decltype(&zip_open_from_source) open_from_source =
        function<decltype(zip_open_from_source)>("zip_open_from_source");
    decltype(&zip_source_buffer_create) source_buffer_create =
        function<decltype(zip_source_buffer_create)>("zip_source_buffer_create");
    decltype(&zip_source_file_create) source_file_create =
        function<decltype(zip_source_file_create)>("zip_source_file_create");
    decltype(&zip_source_free) source_free = function<decltype(zip_source_free)>("zip_source_free");
    decltype(&zip_stat_index) stat_index = function<decltype(zip_stat_index)>("zip_stat_index");
};

const Libzip& libzip() {
    static const Libzip loaded;
    return loaded;
}

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// libzip's account of a failure.
class ZipError {
public:
    ZipError() { libzip().error_init(&error_); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;
    ~ZipError() { libzip().error_fini(&error_); }

    zip_error_t* get() { return &error_; }

private:
    zip_error_t error_{};
};

tl::unexpected<Error> bad_zip(zip_error_t* error) {
    if (libzip().error_code_zip(error) != ZIP_ER_OPEN) {
        return fail(error_of(Obstacle::bad_zip));
    }
    return fail(
        Message("marking.unreadable")
            .with("cause", std::generic_category().message(libzip().error_code_system(error))));
}

std::vector<Listed> listing_of(zip_t* archive) {
    std::vector<Listed> files;
    zip_stat_t file;
    while (libzip().stat_index(archive, files.size(), ZIP_FL_ENC_RAW, &file) == 0) {
        files.push_back({decode_zip_name(file.name),
                         static_cast<std::int64_t>(std::min<zip_uint64_t>(file.size, INT32_MAX)),
                         file.comp_method, file.encryption_method != ZIP_EM_NONE});
    }
    return files;
}

Result<std::string> inflate_file(zip_t* archive, std::size_t index, std::int64_t size) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        libzip().fopen_index(archive, index, 0), libzip().fclose);
    // Reading past the declared size shows if it is false, and has libzip check the CRC.
    std::string bytes(static_cast<std::size_t>(size) + 1, '\0');
    if (!file || libzip().fread(file.get(), bytes.data(), bytes.size()) != size ||
        libzip().fread(file.get(), &bytes.back(), 1) != 0) {
        return fail(error_of(Obstacle::bad_zip));
    }
    bytes.pop_back();
    return bytes;
}

/// Reads the zip that `source` gives, and frees `source`.
Result<std::vector<Entry>> read_source(zip_source_t* source, ZipError& error, Purpose purpose,
                                       int depth, Intake& intake) {
    const Archive archive(
        source != nullptr ? libzip().open_from_source(source, ZIP_RDONLY, error.get()) : nullptr,
        libzip().discard);
    if (!archive) {
        libzip().source_free(source);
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
                libzip().source_buffer_create(bytes->data(), bytes->size(), 0, inner.get());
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
    if (libzip().library == nullptr) {
        return fail(
            Message("marking.unreadable")
                .with("cause", MARELLE_LIBZIP ": " + std::generic_category().message(ELIBACC)));
    }
    ZipError error;
    return read_source(libzip().source_file_create(path.c_str(), 0, -1, error.get()), error,
                       purpose, 1, intake);
}

}  // namespace marelle::marking
