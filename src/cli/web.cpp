#include <cstdlib>
#include <filesystem>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "system/files.hpp"
#include "system/process.hpp"
#include "terminal/captions.hpp"

namespace marelle::cli {
namespace {

bool is_set(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

bool open_in_browser(const std::string& path) {
    const auto starts = [&path](const std::string& program) {
        return start_program({program, path}).has_value();
    };
    if (is_set("BROWSER") && starts(std::getenv("BROWSER"))) {
        return true;
    }
    return (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")) &&
           (starts("xdg-open") || starts("x-www-browser"));
}

/// A browser that is a snap reads little beyond the visible files of its user's home.
bool may_be_hidden_from_browser(const std::string& path) {
    std::error_code ignored;
    const bool has_snap = std::filesystem::exists("/snap/bin/firefox", ignored) ||
                          std::filesystem::exists("/snap/bin/chromium", ignored);
    const bool is_visible = is_set("HOME") &&
                            path.starts_with(std::getenv("HOME") + std::string("/")) &&
                            path.find("/.") == std::string::npos;
    return has_snap && !is_visible;
}

Result<Exit> run_web(Arguments& arguments, Terminal& terminal) {
    return find_page(arguments.has("workshop") ? workshop_page : "marelle.html")
        .map([&terminal](const std::string& path) {
            terminal.write(terminal.json() ? file_line(path) : printable(path) + "\n");
            if (!open_in_browser(path)) {
                terminal.warn({Message("web.no_browser")});
            } else if (may_be_hidden_from_browser(path)) {
                const std::string folder = std::filesystem::path(path).parent_path();
                terminal.warn({Message("web.snap").with("folder", shell_word(folder))});
            }
            return Exit::done;
        });
}

}  // namespace

Result<std::string> find_page(std::string_view name) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const fs::path& path : {folder / name, folder / MARELLE_DATA_FROM_PROGRAM / name}) {
        if (fs::is_regular_file(path, ignored)) {
            return fs::canonical(path, ignored).string();
        }
    }
    return fail(Message("web.missing").with("file", name));
}

Command web_command() {
    return {"web",         "command.web", "", {{"workshop", "", "option.workshop"}},
            "marelle web", run_web};
}

}  // namespace marelle::cli
