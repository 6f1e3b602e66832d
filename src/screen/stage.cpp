#include "screen/stage.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "screen/glyphs.hpp"
#include "screen/key_bar.hpp"
#include "screen/layout.hpp"

namespace marelle::screen {
namespace {

/// More than the code of the largest table that can be played.
constexpr std::size_t longest_answer = 100'000;

constexpr Binding language_key{"keys.language", "L"};
constexpr Binding scroll_keys{"keys.page", "pageup pagedown", 0};
constexpr Binding help_key{"keys.help", "?"};
constexpr Binding leave_keys{leave, "escape q Q"};

std::string without_last_glyph(std::string_view text) {
    std::vector<Glyph> glyphs = glyphs_of(text);
    std::string rest;
    for (std::size_t rank = 0; rank + 1 < glyphs.size(); ++rank) {
        rest += glyphs[rank].text;
    }
    return rest;
}

}  // namespace

Look Stage::look() const {
    Look look = display_.look();
    look.language = language_;
    return look;
}

void Stage::show(const Page& page) {
    shown_ = compose(page, look(), scroll_);
    display_.show(shown_, !page.selectable && !page.prompt);
}

std::optional<Key> Stage::read(std::optional<Clock::time_point> deadline) {
    // A signal that comes just before the wait does not end it, so no wait is long.
    constexpr Milliseconds longest_wait(1000);
    while (!is_closed()) {
        const Milliseconds left =
            deadline ? std::chrono::ceil<Milliseconds>(*deadline - Clock::now()) : longest_wait;
        std::optional<Key> key = display_.read(std::clamp(left, Milliseconds(0), longest_wait));
        if (key && key->name == "click") {
            key = shown_.size().contains(key->cell) ? shown_[key->cell].click : Key();
        }
        // Nothing is played blind, in a window that is too small.
        const bool is_seen =
            shown_.size().contains({smallest_window.rows - 1, smallest_window.columns - 1});
        if (key && (is_seen || is_among(key->name, "resize escape"))) {
            return key;
        }
        if (deadline && Clock::now() >= *deadline) {
            break;
        }
    }
    return std::nullopt;
}

void Stage::scroll_by(const Key& key) {
    const int pages = int{key.name == "pagedown"} - int{key.name == "pageup"};
    if (scroll_.notes_page > 0) {
        scroll_.notes += pages * scroll_.notes_page;
    } else {
        scroll_.board.row += pages * (shown_.size().rows - 2 - key_bar_rows);
    }
    const std::string_view way = key.name == "click" ? "" : direction_of(key);
    scroll_.board.row += int{way == "down"} - int{way == "up"};
    scroll_.board.column += 4 * (int{way == "right"} - int{way == "left"});
}

Action Stage::next(const Draw& draw, std::optional<Milliseconds> wait) {
    const auto deadline = wait ? std::optional(Clock::now() + *wait) : std::nullopt;
    while (!is_closed()) {
        Page page = draw(look());
        page.keys = page.keys + Bindings{language_key, scroll_keys, help_key, leave_keys};
        show(page);
        const std::optional<Key> key = read(deadline);
        if (!key) {
            return {is_closed() ? leave : tick};
        }
        Action action = action_of(*key, page.keys);
        if (action.name == help_key.action) {
            browse(Message("screen.keys_title"),
                   [&page](const Look& each) { return key_list(page.keys, each); });
        } else if (action.name == language_key.action) {
            language_ = language_ == Language::french ? Language::english : Language::french;
        } else if (action.name.empty() || action.name == scrolling ||
                   action.name == scroll_keys.action) {
            scroll_by(*key);
        } else {
            scroll_.notes = 0;
            scroll_.board = page.scene.board.focus ? scroll_.board : Position{};
            return action;
        }
    }
    return {leave};
}

void Stage::browse(const Message& title,
                   const std::function<std::vector<Line>(const Look&)>& lines) {
    const Bindings keys{{scrolling, "up down", 2}, {"keys.close", "escape enter space q ?"}};
    const Scroll before = std::exchange(scroll_, {});
    while (true) {
        show({.title = title,
              .scene = {{Canvas::of(lines(look()))}},
              .keys = keys,
              .selectable = true});
        const std::optional<Key> key = read(std::nullopt);
        if (!key || action_of(*key, keys).name == keys.back().action) {
            break;
        }
        scroll_by(*key);
    }
    scroll_ = before;
}

void Stage::tell(const Message& title, const std::vector<Note>& notes) {
    browse(title, [&notes](const Look& each) {
        std::vector<Line> lines;
        for (const Note& note : notes) {
            const int width = std::min(each.window.columns, text_width) - 2;
            const std::vector<Line> more = lines_of(note, width, each);
            lines.insert(lines.end(), more.begin(), more.end());
            lines.emplace_back();
        }
        return lines;
    });
}

std::optional<std::string> Stage::ask(const Draw& draw, const Message& question,
                                      std::string typed) {
    while (true) {
        Page page = draw(look());
        page.prompt = {question, typed};
        show(page);
        // A pasted code is drawn once, not once a character.
        for (auto key = read(std::nullopt); key; key = read(Clock::now())) {
            const std::string name = key->name == "space" ? " " : key->name;
            if (name == "enter" || name == "escape") {
                return name == "enter" ? std::optional(std::string(trim(typed))) : std::nullopt;
            }
            if (name == "backspace" || name == "delete") {
                typed = name == "delete" ? "" : without_last_glyph(typed);
            } else if (character_count(name) == 1 && typed.size() < longest_answer) {
                typed += name;
            }
        }
        if (is_closed()) {
            return std::nullopt;
        }
    }
}

bool Stage::show_work(const Message& progress) {
    const Look now = look();
    shown_ = shown_.scrolled(now.window, {}, {});
    Canvas bar({key_bar_rows, now.window.columns});
    bar.write({1, 1},
              {{now.text(Message("screen.working").with("text", progress)), {Ink::strong}}});
    shown_.paste({now.window.rows - key_bar_rows, 0}, bar);
    display_.show(shown_, true);
    while (const std::optional<Key> key = read(Clock::now())) {
        if (key->name == "escape") {
            return false;
        }
    }
    return !is_closed();
}

}  // namespace marelle::screen
