#include "marking/exercises/pictures.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/statement.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view no_picture = "#";

/// The address in what a link has between its brackets, or a definition after its colon.
std::string_view address_in_link(std::string_view link) {
    link = trim(link);
    if (link.starts_with('<') && contains(link, '>')) {
        return link.substr(1, link.find('>') - 1);
    }
    const bool has_title = link.ends_with('"') || link.ends_with('\'');
    return has_title ? trim(link.substr(0, link.find(std::string{' ', link.back()}))) : link;
}

/// What lies between the bracket that starts `text` and its `closing` one, within a paragraph.
std::optional<std::string_view> bracketed(std::string_view text, char closing) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && !text.substr(at).starts_with("\n\n"); ++at) {
        depth += int{text[at] == text.front()} - int{text[at] == closing};
        if (depth == 0) {
            return text.substr(1, at - 1);
        }
    }
    return std::nullopt;
}

/// That of the `![words](address)`, `![words][label]` or `![label]` at `start`.
std::string_view address_in_markdown(std::string_view prose, std::string_view lower,
                                     std::size_t start) {
    const auto words = bracketed(prose.substr(start + 1), ']');
    if (!words) {
        return "";
    }
    const std::string_view rest = prose.substr(start + words->size() + 3);
    if (rest.starts_with('(')) {
        return address_in_link(bracketed(rest, ')').value_or(""));
    }
    const std::string_view label = rest.starts_with('[') ? bracketed(rest, ']').value_or("") : "";
    const std::string opening = '[' + lower_case(label.empty() ? *words : label) + "]:";
    const std::size_t found = lower.find(opening);
    const std::string_view link = found == lower.npos ? "" : prose.substr(found + opening.size());
    return address_in_link(link.substr(0, link.find('\n')));
}

/// That of the `<img src="address">` at `start`.
std::string_view address_in_html(std::string_view prose, std::string_view lower,
                                 std::size_t start) {
    const std::size_t end = lower.find('>', start);
    for (std::size_t at = lower.find("src", start); at < end; at = lower.find("src", at + 1)) {
        const std::string_view rest = trim(prose.substr(at + 3, end - at - 3));
        if (contains(" \t\n", prose[at - 1]) && rest.starts_with('=')) {
            const std::string_view value = trim(rest.substr(1));
            return has_any(value.substr(0, 1), "'\"")
                       ? value.substr(1, value.find(value.front(), 1) - 1)
                       : first_word(value);
        }
    }
    return "";
}

/// The addresses that need a file, in order. They point into `prose`.
std::vector<std::string_view> addresses_in(std::string_view prose) {
    const std::string lower = lower_case(prose);
    std::vector<std::string_view> addresses;
    for (std::size_t at = 0; at < prose.size(); ++at) {
        std::string_view address;
        if (lower.compare(at, 2, "![") == 0) {
            address = address_in_markdown(prose, lower, at);
        } else if (lower.compare(at, 4, "<img") == 0) {
            address = address_in_html(prose, lower, at);
        }
        if (!address.empty() && address != no_picture && !address.starts_with("data:image/")) {
            addresses.push_back(address);
        }
    }
    std::sort(addresses.begin(), addresses.end(), [](std::string_view one, std::string_view other) {
        return one.data() < other.data();
    });
    return addresses;
}

std::string percent_decoded(std::string_view address) {
    std::string path;
    for (std::size_t at = 0; at < address.size(); ++at) {
        const std::string_view digits = address.substr(at + 1, 2);
        unsigned char byte = 0;
        const char* end =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
        const bool is_escape = address[at] == '%' && end - digits.data() == 2;
        path += is_escape ? static_cast<char>(byte) : address[at];
        at += is_escape ? 2 : 0;
    }
    return to_utf8(path);
}

std::string percent_encoded(std::string_view path) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string address;
    for (const char byte : path) {
        const bool is_sign = contains(" \"#%&'()<>?`{}", byte);
        address +=
            is_sign ? std::string{'%', digits[byte / 16], digits[byte % 16]} : std::string{byte};
    }
    return address;
}

/// The file that an address names, or why it is none that a statement may show.
Result<std::string> path_of_picture(std::string_view address) {
    if (address.starts_with("//") || lower_case(address).starts_with("http:") ||
        lower_case(address).starts_with("https:")) {
        return fail(Message("exercise.picture.network"));
    }
    const std::string path =
        replace_all(percent_decoded(address.substr(0, address.find_first_of("?#"))), "\\", "/");
    const bool leaves_folder = path.starts_with('/') || ('/' + path).find("/../") != path.npos;
    if (leaves_folder || use_of(inner_path(path)) == Use::skip || contains(path, erased)) {
        return fail(Message("exercise.picture.missing"));
    }
    if (picture_type(path).empty()) {
        return fail(Message("exercise.picture.type"));
    }
    return inner_path(path);
}

Result<TextFile> picture_at(std::string_view address, const std::vector<Entry>& entries,
                            std::string_view folder) {
    return path_of_picture(address).and_then([&](const std::string& path) -> Result<TextFile> {
        const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) {
            return to_utf8(entry.path) == to_utf8(folder) + path;
        });
        if (found != entries.end() && found->fault) {
            return fail(*found->fault);
        }
        if (found == entries.end() || found->bytes.empty()) {
            return fail(Message("exercise.picture.missing"));
        }
        return TextFile{path, found->bytes};
    });
}

}  // namespace

std::string_view picture_type(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> types{
        {{".png", "image/png"},
         {".jpg", "image/jpeg"},
         {".jpeg", "image/jpeg"},
         {".gif", "image/gif"},
         {".webp", "image/webp"},
         {".svg", "image/svg+xml"}}};
    for (const auto& [extension, type] : types) {
        if (extension == extension_of(path)) {
            return type;
        }
    }
    return "";
}

std::vector<std::string> pictures_named_by(std::string_view page) {
    const std::string prose = prose_of(page);
    std::vector<std::string> paths;
    for (const std::string_view address : addresses_in(prose)) {
        if (const Result<std::string> path = path_of_picture(address)) {
            paths.push_back(*path);
        }
    }
    return paths;
}

std::string with_pictures(std::string_view page, const std::vector<Entry>& entries,
                          std::string_view folder, std::vector<TextFile>& pictures,
                          std::vector<Error>& faults) {
    const std::string prose = prose_of(page);
    std::string text;
    std::size_t done = 0;
    for (const std::string_view address : addresses_in(prose)) {
        const auto start = static_cast<std::size_t>(address.data() - prose.data());
        // Several pictures may share a definition.
        if (start < done) {
            continue;
        }
        const Result<TextFile> picture = picture_at(address, entries, folder);
        const auto is_same = [&](const TextFile& other) { return other.path == picture->path; };
        if (!picture) {
            faults.push_back({Message("exercise.picture")
                                  .with("file", excerpt(closed_up(address), 80))
                                  .with("cause", picture.error().message),
                              {line_at(page, start)}});
        } else if (std::none_of(pictures.begin(), pictures.end(), is_same)) {
            pictures.push_back(*picture);
        }
        text += page.substr(done, start - done);
        text += picture ? percent_encoded(picture->path) : std::string(no_picture);
        done = start + address.size();
    }
    return text.append(page.substr(done));
}

}  // namespace marelle::marking
