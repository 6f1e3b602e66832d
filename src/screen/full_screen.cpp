#include "screen/full_screen.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "screen/glyphs.hpp"
#include "screen/key_bar.hpp"
#include "screen/layout.hpp"

namespace marelle::screen {
namespace {

/// More than the code of the largest table that can be played.
constexpr std::size_t longest_answer = 100'000;

constexpr SentenceKey language_label = "keys.language";
constexpr SentenceKey help_label = "keys.help";
constexpr SentenceKey leave_label = "keys.leave";

/// The keys that every screen has.
Bindings common_bindings() {
    return {{language_label, "L"},
            {"keys.page", "pageup pagedown", {}, 0},
            {help_label, "?"},
            {leave_label, "escape q Q"}};
}

std::string without_last_glyph(std::string_view text) {
    std::vector<Glyph> glyphs = glyphs_of(text);
    std::string rest;
    for (std::size_t rank = 0; rank + 1 < glyphs.size(); ++rank) {
        rest += glyphs[rank].text;
    }
    return rest;
}

}  // namespace

Look FullScreen::look() const {
    Look look = display_.look();
    look.language = language_;
    return look;
}

void FullScreen::show(const Page& page) {
    shown_ = compose(page, look(), scroll_);
    display_.show(shown_, !page.selectable && !page.prompt);
}

std::optional<Key> FullScreen::read(std::optional<Clock::time_point> deadline) {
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

void FullScreen::scroll_by(const Key& key) {
    const int pages = int{key.name == "pagedown"} - int{key.name == "pageup"};
    if (scroll_.notes_page > 0) {
        scroll_.notes += pages * scroll_.notes_page;
    } else {
        scroll_.board.row += pages * (shown_.size().rows - 2 - key_bar_rows);
    }
    const Position step = step_of(key, key.cell);
    scroll_.board.row += step.row;
    scroll_.board.column += 4 * step.column;
}

Action FullScreen::next(const Draw& draw, std::optional<Milliseconds> wait) {
    const auto deadline = wait ? std::optional(Clock::now() + *wait) : std::nullopt;
    while (!is_closed()) {
        Page page = draw(look());
        page.keys = page.keys + common_bindings();
        page.scene.notes.insert(page.scene.notes.begin(), news_.begin(), news_.end());
        show(page);
        const std::optional<Key> key = read(deadline);
        if (!key) {
            return {is_closed() ? Event::leave : Event::tick};
        }
        const Binding* const binding = binding_of(key->name, page.keys);
        const SentenceKey label = binding != nullptr ? binding->label : SentenceKey();
        if (key->name == "paste") {
            news_ = {{Message("screen.pasted"), Ink::accent}};
        } else if (label == help_label) {
            browse(Message("screen.keys_title"),
                   [&page](const Look& each) { return key_list(page.keys, each); });
        } else if (label == language_label) {
            language_ = language_ == Language::french ? Language::english : Language::french;
        } else if (label == leave_label) {
            break;
        } else if (binding == nullptr || !binding->run) {
            scroll_by(*key);
        } else {
            news_.clear();
            scroll_ = {page.scene.board.focus ? scroll_.board : Position{}};
            return {Event::key, std::bind_front(binding->run, *key)};
        }
    }
    news_.clear();
    scroll_ = {};
    return {Event::leave};
}

void FullScreen::browse(const Message& title,
                        const std::function<std::vector<Line>(const Look&)>& lines) {
    const Bindings keys{{"keys.scroll", "up down", {}, 2},
                        {"keys.close", "escape enter space q ?"}};
    const Scroll before = std::exchange(scroll_, {});
    while (true) {
        show({.title = title,
              .scene = {{Canvas::of(lines(look()))}},
              .keys = keys,
              .selectable = true});
        const std::optional<Key> key = read(std::nullopt);
        if (!key || binding_of(key->name, keys) == &keys.back()) {
            break;
        }
        scroll_by(*key);
    }
    scroll_ = before;
}

void FullScreen::tell(const Message& title, const std::vector<Note>& notes) {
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

std::optional<std::string> FullScreen::ask(const Draw& draw, const Message& question) {
    std::string typed;
    while (true) {
        Page page = draw(look());
        page.prompt = {question, typed};
        show(page);
        const std::optional<Key> key = read(std::nullopt);
        if (!key || key->name == "escape") {
            return std::nullopt;
        }
        if (key->name == "backspace" || key->name == "delete") {
            typed = key->name == "delete" ? "" : without_last_glyph(typed);
        } else if (key->name == "paste") {
            // A code may be copied from several lines.
            typed += replace_all(key->text, "\n", " ");
        } else if (key->name == "space" || character_count(key->name) == 1) {
            typed += key->name == "space" ? " " : key->name;
        }
        typed.resize(std::min(typed.size(), longest_answer));
        if (key->name == "enter" || key->text.ends_with('\n')) {
            return std::string(trim(typed));
        }
    }
}

bool FullScreen::show_work(const Message& progress) {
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
