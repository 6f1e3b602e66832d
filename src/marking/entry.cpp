#include "marking/entry.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/decoding.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/input.hpp"

namespace marelle::marking {

std::string_view base_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stem_of(std::string_view path) {
    const std::string_view name = base_name(path);
    return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
    return lower_case(base_name(path).substr(stem_of(path).size()));
}

std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.size() - base_name(path).size());
}

bool is_other_archive(std::string_view path) {
    return is_among(extension_of(path), ".rar .7z .tar .gz .tgz .bz2 .xz");
}

bool may_be_work_file(std::string_view path) {
    const std::string name = lower_case(base_name(path));
    return name.ends_with(".json") || name.ends_with(".json.txt");
}

bool is_data(std::string_view path) {
    constexpr std::string_view documents =
        ".pdf .doc .docx .odt .ppt .pptx .odp .pages .mp4 .mov .avi .mkv .exe .pyc .marelle";
    return use_of(path) == Use::other && !base_name(path).empty() && !is_other_archive(path) &&
           !is_among(extension_of(path), documents);
}

Use use_of(std::string_view path, Purpose purpose) {
    for (const std::string_view part : split(path, '/')) {
        if (part.starts_with('.') || part == "__MACOSX" || part == "__pycache__" ||
            part == "venv" || part == "site-packages" || part == "node_modules") {
            return Use::skip;
        }
    }
    const std::string name = lower_case(base_name(path));
    if (purpose == Purpose::exercise && !name.empty()) {
        return Use::python;
    }
    // Windows hides the `.txt` that Notepad adds.
    if (name.ends_with(".py") || name.ends_with(".pyw") || name.ends_with(".py.txt") ||
        name.ends_with(".ipynb")) {
        return Use::python;
    }
    return name.ends_with(".zip") ? Use::zip : Use::other;
}

std::string decode_zip_name(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    constexpr std::u32string_view upper_half =
        U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
        U"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
    static_assert(upper_half.size() == 128);
    std::string name;
    for (const char character : bytes) {
        const auto byte = static_cast<unsigned char>(character);
        append_utf8(name, byte < 0x80 ? byte : upper_half[byte - 0x80]);
    }
    return name;
}

std::string inner_path(std::string_view entry) {
    const std::string with_slashes = replace_all(std::string(entry), "\\", "/");
    std::string path;
    for (const std::string_view part : split(with_slashes, '/')) {
        if (!part.empty() && part != "." && part != "..") {
            path += path.empty() ? "" : "/";
            path += part;
        }
    }
    return with_slashes.ends_with('/') && !path.empty() ? path + '/' : path;
}

Result<std::string> decode_python(std::string_view bytes) {
    return decode_text(bytes);
}

Error file_too_large(std::size_t most) {
    return {Message("marking.large_file").with("megabytes", static_cast<int>(most >> 20))};
}

Json files_json(const std::vector<TextFile>& files) {
    Json list = Json::array();
    for (const TextFile& file : files) {
        const bool is_text = is_utf8(file.text) && !contains(file.text, '\0');
        list.push_back({{"path", file.path}, {"text", is_text ? file.text : ""}});
        if (!is_text) {
            list.back()["base64"] = to_base64(file.text);
        }
    }
    return list;
}

}  // namespace marelle::marking
