#include "core/json_text.hpp"

#include "core/limits.hpp"

namespace marelle {

bool nests_within_limit(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < json.size() && depth <= limits::nesting; ++at) {
        const char character = json[at];
        if (character == '\\') {
            ++at;
        } else if (character == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            depth += int{character == '[' || character == '{'};
            depth -= int{depth > 0 && (character == ']' || character == '}')};
        }
    }
    return depth <= limits::nesting;
}

}  // namespace marelle
