#include "marking/classroom/same_code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/exercises/handout.hpp"

namespace marelle::marking {
namespace {

bool is_name_byte(char byte) {
    return is_ascii_letter(byte) || is_digit(byte) || byte == '_' ||
           static_cast<unsigned char>(byte) >= 0x80;
}

/// The length of the name, the string or the sign that `text` starts with.
std::size_t token_length(std::string_view text) {
    if (!contains("'\"", text.front())) {
        const auto end = std::find_if_not(text.begin(), text.end(), is_name_byte);
        return std::max<std::size_t>(1, static_cast<std::size_t>(end - text.begin()));
    }
    const std::string triple(3, text.front());
    const std::string_view quote = text.substr(0, text.starts_with(triple) ? 3 : 1);
    for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote) || (quote.size() == 1 && text[at] == '\n')) {
            return text[at] == '\n' ? at : at + quote.size();
        }
    }
    return text.size();
}

/// The margins inside a docstring are layout too.
void add_token(std::string& code, std::string_view token) {
    const bool is_long = token.starts_with("\"\"\"") || token.starts_with("'''");
    for (const std::string_view part : is_long ? words_of(token) : std::vector{token}) {
        code += part;
        code += ' ';
    }
}

}  // namespace

std::string plain_code(std::string_view source) {
    std::string code;
    std::vector<std::size_t> margins;
    std::size_t margin = 0;
    int brackets = 0;
    bool starts_line = true;
    while (!source.empty()) {
        const char first = source.front();
        std::size_t length = 1;
        if (first == '#') {
            length = std::min(source.find('\n'), source.size());
        } else if (source.starts_with("\\\n")) {
            length = 2;
        } else if (first == '\n') {
            starts_line = starts_line || brackets <= 0;
            margin = 0;
        } else if (contains(" \t\f", first)) {
            ++margin;
        } else {
            if (starts_line) {
                std::erase_if(margins, [margin](std::size_t outer) { return outer >= margin; });
                code += '\n' + std::to_string(margins.size()) + ' ';
                margins.push_back(margin);
            }
            starts_line = false;
            brackets += int{contains("([{", first)} - int{contains(")]}", first)};
            length = token_length(source);
            add_token(code, source.substr(0, length));
        }
        source.remove_prefix(length);
    }
    return code;
}

std::string own_code(const Exercise& exercise, const Submission& work, std::string_view path) {
    const Outline* main = work.file_at(path);
    if (main == nullptr || main->is_untouched) {
        return "";
    }
    std::string code = plain_code(main->text);
    for (const Outline& file : work.files) {
        code += main->uses(file) && !file.is_untouched ? plain_code(file.text) : "";
    }
    // A starter with the pupil's name in a comment is still the starter.
    std::vector<TextFile> starters;
    for (const Language language : {Language::english, Language::french}) {
        starters.push_back({"", main_source(exercise, language, Edition::starter)});
    }
    const auto is_it = [&code](const TextFile& file) { return plain_code(file.text) == code; };
    return std::any_of(starters.begin(), starters.end(), is_it) ? "" : code;
}

std::vector<std::vector<const Row*>> same_code_groups(const Classroom& room) {
    std::map<std::string_view, std::size_t> ranks;
    std::vector<std::vector<const Row*>> groups;
    for (const Row& row : room.rows) {
        if (!row.code.empty()) {
            const std::size_t rank = ranks.try_emplace(row.code, groups.size()).first->second;
            groups.resize(ranks.size());
            groups[rank].push_back(&row);
        }
    }
    std::erase_if(groups, [](const std::vector<const Row*>& group) { return group.size() < 2; });
    return groups;
}

std::vector<std::string> same_as(const Classroom& room, const Row& row) {
    std::vector<std::string> names;
    for (const Row& other : room.rows) {
        if (other.number != row.number && !row.code.empty() && other.code == row.code) {
            names.push_back(other.name);
        }
    }
    return names;
}

}  // namespace marelle::marking
