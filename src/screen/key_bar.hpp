#pragma once

#include "screen/page.hpp"

/// How a screen tells its keys.
namespace marelle::screen {

inline constexpr int key_bar_rows = 2;

/// The main keys, as many as there is room for. The last two, help and leaving, are always there.
Canvas key_bar(const Bindings& keys, const Look& look);

/// The question, and the end of what was typed.
Canvas prompt_bar(const Prompt& prompt, const Look& look);

/// Every key, with what it does.
std::vector<Line> key_list(const Bindings& keys, const Look& look);

}  // namespace marelle::screen
