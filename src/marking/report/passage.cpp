#include "marking/report/passage.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

using ScreenLines = std::vector<std::string_view>;

/// Enough to hold a small grid and the move that was typed under it.
constexpr int lines_before_fault = 9;
constexpr int lines_after_fault = 2;
constexpr int longest_screen_line = 160;

/// The lines of a text or of a list of texts. Of several screens, the last is the one tried.
std::optional<ScreenLines> screen_in(const Value& value) {
    const auto is_text = [](const Value& item) { return item.kind == Value::Kind::text; };
    if (is_text(value)) {
        ScreenLines lines = split(value.text, '\n');
        if (!lines.empty() && lines.back().empty()) {
            lines.pop_back();
        }
        return lines;
    }
    if (!value.is_sequence()) {
        return std::nullopt;
    }
    if (!std::all_of(value.items.begin(), value.items.end(), is_text)) {
        return value.items.back().is_sequence() ? screen_in(value.items.back()) : std::nullopt;
    }
    ScreenLines lines;
    for (const Value& item : value.items) {
        lines.emplace_back(item.text);
    }
    return lines;
}

void point_at_difference(Passage& passage, const ScreenLines& got, const ScreenLines& wanted) {
    const auto [ours, theirs] = std::mismatch(got.begin(), got.end(), wanted.begin(), wanted.end());
    if (ours != got.end() || theirs != wanted.end()) {
        passage.faulty = static_cast<int>(ours - got.begin()) + 1;
    }
    if (theirs != wanted.end()) {
        passage.expected = excerpt(*theirs, longest_screen_line);
    }
}

}  // namespace

std::optional<Passage> passage_of(const Example& example) {
    const std::optional<ScreenLines> got = example.got ? screen_in(*example.got) : std::nullopt;
    const bool is_long_text =
        got && example.got->kind == Value::Kind::text && std::ssize(*got) > lines_before_fault;
    if (!got || !(example.dialogue || is_long_text)) {
        return std::nullopt;
    }
    Passage passage{.total = static_cast<int>(got->size())};
    passage.faulty = std::min(example.refused_line, passage.total + 1);
    if (example.has_expected && !example.has_own_judge) {
        const std::optional<ScreenLines> wanted = screen_in(example.call.expected);
        point_at_difference(passage, *got, wanted.value_or(*got));
        if (passage.faulty == 0) {
            // The fault is in some other part of the result.
            return std::nullopt;
        }
    }
    passage.first = std::max(1, passage.faulty - lines_before_fault);
    const int wished_last = std::max(passage.faulty, lines_before_fault + 1) + lines_after_fault;
    const int last = std::max(passage.faulty, std::min(passage.total, wished_last));
    for (int number = passage.first; number <= last; ++number) {
        passage.lines.push_back(
            number > passage.total ? "" : excerpt((*got)[number - 1], longest_screen_line));
    }
    return passage;
}

}  // namespace marelle::marking
