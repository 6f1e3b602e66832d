#include "games/cheese/solver/count.hpp"

#include <string>

namespace marelle::cheese {

Message to_message(Count count) {
    if (!count.exact()) {
        return Message("cheese.count.huge");
    }
    const std::string digits = std::to_string(count.at_least());
    std::vector<Message> groups;
    for (std::size_t start = 0; start < digits.size();) {
        const std::size_t length = (digits.size() - start - 1) % 3 + 1;
        groups.push_back(verbatim(digits.substr(start, length)));
        start += length;
    }
    return Message("verbatim").with("text", groups, "cheese.count.thousands");
}

}  // namespace marelle::cheese
