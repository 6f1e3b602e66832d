#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <deque>

#include "any_game.hpp"
#include "games/playable.hpp"
#include "system/files.hpp"

namespace marelle {

using testing::HasSubstr;
using testing::Not;

/// The glyphs of `canvas`, a row a line.
inline std::string text_of(const screen::Canvas& canvas) {
    std::string text;
    for (const screen::Line& line : canvas.lines()) {
        for (const screen::Span& cell : line) {
            text += cell.text;
        }
        text += '\n';
    }
    return text;
}

/// A display that presses the keys of a script, and closes after the last.
class ScriptedDisplay final : public screen::Display {
public:
    /// `keys` are names between spaces. `@R,C` clicks the cell (R, C) of the board, and `=RxC`
    /// resizes the window. `<TEXT` pastes.
    ScriptedDisplay(std::string_view keys, screen::Look look, screen::Canvas& last)
        : look_(look), last_(last) {
        for (const std::string_view key : words_of(keys)) {
            keys_.emplace_back(key);
        }
    }

    screen::Look look() const override { return look_; }
    bool is_closed() const override { return closed_; }

    void show(const screen::Canvas& window, bool /*takes_mouse*/) override {
        if (!closed_) {
            last_ = window;
        }
    }

    std::optional<screen::Key> read(screen::Milliseconds wait) override {
        if (keys_.empty()) {
            closed_ = wait.count() > 0;
            return std::nullopt;
        }
        const std::string key = keys_.front();
        keys_.pop_front();
        if (key.size() > 1 && key.front() == '=') {
            const Position size = pair_in(key, 'x');
            look_.window = {size.row, size.column};
            return screen::Key{"resize"};
        }
        if (key.front() == '<') {
            return screen::Key{.name = "paste", .text = key.substr(1)};
        }
        if (key.front() != '@') {
            return screen::Key{key};
        }
        for (const Position place : Positions(last_.size())) {
            if (last_[place].click == screen::Key{"click", pair_in(key, ',')}) {
                return screen::Key{"click", place};
            }
        }
        ADD_FAILURE() << key << " is not on the screen:\n" << text_of(last_);
        return std::nullopt;
    }

private:
    static Position pair_in(const std::string& key, char separator) {
        return {std::stoi(key.substr(1)), std::stoi(key.substr(key.find(separator) + 1))};
    }

    std::deque<std::string> keys_;
    screen::Look look_;
    screen::Canvas& last_;
    bool closed_ = false;
};

/// Plays on the whole screen with no terminal, and with a state folder of its own.
class Player : public testing::Test {
protected:
    Player() { setenv("XDG_STATE_HOME", folder.path().c_str(), 1); }

    Terminal terminal_for(std::string_view keys) {
        return {look.language, std::make_unique<ScriptedDisplay>(keys, look, shown)};
    }

    /// The screen after `keys`.
    template <Playable G>
    std::string after(Session<G> session, std::string_view keys) {
        Terminal terminal = terminal_for(keys);
        status = play_session(std::move(session), terminal);
        return text_of(shown);
    }

    template <Playable G>
    static Session<G> begun(G game, std::string_view options) {
        Arguments arguments;
        arguments.set_defaults(options);
        return make_to_play(game, arguments, {}).and_then(Session<G>::begin).value();
    }

    /// The moves of each kept game, sorted.
    static std::vector<std::string> kept_moves() {
        std::vector<std::string> moves;
        for (const std::string& path : kept_files()) {
            moves.push_back(read_file(path).and_then(read_save).value().moves);
        }
        std::sort(moves.begin(), moves.end());
        return moves;
    }

    /// How many cells of a board can be clicked on the screen.
    std::size_t cells_in_sight() const {
        std::set<Position> cells;
        for (const Position place : Positions(shown.size())) {
            if (shown[place].click.name == "click") {
                cells.insert(shown[place].click.cell);
            }
        }
        return cells.size();
    }

    ScratchFolder folder = ScratchFolder::make().value();
    screen::Look look;
    screen::Canvas shown;
    /// That of the last game.
    Exit status = Exit::done;
};

}  // namespace marelle
