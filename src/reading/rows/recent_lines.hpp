#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "reading/input.hpp"

namespace marelle {

/// The last lines that were read, in case they prove to be the start of something else. They share
/// one string, since nearly all are never looked at again.
class RecentLines {
public:
    /// `line` comes just after the others.
    void add(const Line& line) {
        first_ = text_.empty() ? line.number : first_;
        last_ = line.number;
        text_.append(line.text).push_back('\n');
    }

    /// Forgets the lines up to that `number`.
    void forget_through(int number) {
        std::size_t end = 0;
        for (; first_ <= number && end < text_.size(); ++first_) {
            end = text_.find('\n', end) + 1;
        }
        text_.erase(0, end);
    }

    void clear() { text_.clear(); }

    /// The last lines, back to the first whose text `wanted` refuses.
    template <class Wanted>
    std::vector<Line> last(Wanted wanted) const {
        std::vector<Line> found;
        for (std::string_view rest = text_; !rest.empty();) {
            rest.remove_suffix(1);
            const std::string_view text = rest.substr(rest.rfind('\n') + 1);
            if (!wanted(text)) {
                break;
            }
            found.push_back({std::string(text), last_ - static_cast<int>(found.size())});
            rest.remove_suffix(text.size());
        }
        std::reverse(found.begin(), found.end());
        return found;
    }

private:
    std::string text_;
    int first_ = 0;
    int last_ = 0;
};

}  // namespace marelle
