#include "screen/key_bar.hpp"

#include <map>

#include "base/text.hpp"
#include "screen/layout.hpp"

namespace marelle::screen {
namespace {

std::string cap_of(std::string_view key, const Look& look) {
    static const std::map<std::string_view, Message> caps{
        {"left", Message("keycap.left")},
        {"right", Message("keycap.right")},
        {"up", Message("keycap.up")},
        {"down", Message("keycap.down")},
        {"space", Message("keycap.space")},
        {"enter", Message("keycap.enter")},
        {"escape", Message("keycap.escape")},
        {"tab", Message("keycap.tab")},
        {"backtab", Message("keycap.backtab")},
        {"backspace", Message("keycap.backspace")},
        {"delete", Message("keycap.delete")},
        {"home", Message("keycap.home")},
        {"end", Message("keycap.end")},
        {"pageup", Message("keycap.pageup")},
        {"pagedown", Message("keycap.pagedown")},
        {"click", Message("keycap.click")}};
    return look.text(caps.contains(key) ? caps.at(key) : verbatim(key));
}

Line bar_entry(const Binding& binding, const Look& look) {
    const std::vector<std::string_view> keys = words_of(binding.keys);
    Line entry{{" "}};
    for (std::size_t rank = 0; rank < binding.on_bar; ++rank) {
        entry.push_back({cap_of(keys[rank], look), {Ink::clue}, {std::string(keys[rank])}});
        const bool among_arrows = binding.on_bar > 2 && rank + 1 < binding.on_bar;
        entry.push_back({among_arrows ? "" : " "});
    }
    const std::string label(split(look.text(Message(binding.label)), '\n').front());
    entry.push_back({label, {}, {std::string(binding.on_bar == 1 ? keys.front() : "")}});
    entry.push_back({" "});
    return entry;
}

}  // namespace

Canvas key_bar(const Bindings& keys, const Look& look) {
    const int width = look.window.columns;
    std::vector<Line> entries;
    for (const Binding& binding : keys) {
        if (binding.on_bar > 0) {
            entries.push_back(bar_entry(binding, look));
        }
    }
    Canvas bar({key_bar_rows, width});
    int last_row_width = width;
    for (int pinned = 0; pinned < 2 && !entries.empty(); ++pinned) {
        last_row_width -= width_of(entries.back());
        bar.write({key_bar_rows - 1, last_row_width}, entries.back());
        entries.pop_back();
    }
    Position at;
    for (const Line& entry : entries) {
        if (at.row == 0 && at.column + width_of(entry) > width + 1) {
            at = {1, 0};
        }
        if (at.row == 0 || at.column + width_of(entry) <= last_row_width) {
            at = bar.write(at, entry);
        }
    }
    return bar;
}

Canvas prompt_bar(const Prompt& prompt, const Look& look) {
    const int width = look.window.columns;
    Canvas bar({key_bar_rows, width});
    const std::string advice = look.text(Message("screen.prompt_keys"));
    const Position end = bar.write({0, 1}, {{look.text(prompt.question), {Ink::strong}}});
    if (end.column + width_of(advice) + 3 <= width) {
        bar.write({0, width - 1 - width_of(advice)}, {{advice, {Ink::faint}}});
    }
    const Line typed{{"> ", {Ink::clue}}, {prompt.typed}, {" ", {.reversed = true}}};
    bar.write({1, std::min(1, width - 1 - width_of(typed))}, typed);
    return bar;
}

std::vector<Line> key_list(const Bindings& keys, const Look& look) {
    constexpr int caps_width = 20;
    const int text_columns = std::min(look.window.columns - 3, 77) - caps_width;
    std::vector<Line> lines;
    for (const Binding& binding : keys) {
        std::string caps;
        for (const std::string_view key : words_of(binding.keys)) {
            if (binding_of(key, keys) == &binding) {
                caps += (caps.empty() ? "" : " ") + cap_of(key, look);
            }
        }
        std::vector<std::string> left = wrapped(caps, caps_width - 1);
        std::vector<std::string> right =
            wrapped(split(look.text(Message(binding.label)), '\n').back(), text_columns);
        left.resize(std::max(left.size(), right.size()));
        right.resize(left.size());
        for (std::size_t row = 0; row < left.size(); ++row) {
            lines.push_back({{pad_right(left[row], caps_width), {Ink::clue}}, {right[row]}});
        }
    }
    return lines;
}

}  // namespace marelle::screen
