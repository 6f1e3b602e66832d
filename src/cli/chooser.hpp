#pragma once

#include "cli/commands.hpp"
#include "protocol/games.hpp"

namespace marelle::cli {

/// The page that chooses the size, the level and the number of a puzzle, and its family if the
/// game has several.
class Chooser {
public:
    /// `entry` is one for new puzzles. Both must outlive it.
    Chooser(const MenuEntry& entry, Terminal& terminal);

    /// Plays the puzzles or the files that the player picks, until the menu is wanted again.
    Exit run();

private:
    enum class Field { family = -1, size, level, number };

    std::string_view family() const { return families_.empty() ? "" : families_[family_].option; }
    Field first_field() const { return families_.empty() ? Field::size : Field::family; }
    Arguments arguments(int number) const;
    /// Brings the size, the level and the number back among those that exist, and finds which are
    /// solved.
    void settle();
    void read_solved();
    void play(Arguments chosen);
    void play_file(const std::string& path);
    void move(const screen::Key& key);
    void click(const screen::Key& key);
    /// Takes a typed value for the field in hand; an empty one leaves it as it is.
    void answer(const std::string& typed);
    screen::Page page(const screen::Look& look);
    screen::Scene scene(const screen::Look& look) const;
    screen::Line family_line(const screen::Look& look) const;
    screen::Span field_name(Field field, SentenceKey key, const screen::Look& look) const;
    screen::Note note_on_number() const;

    const MenuEntry& entry_;
    Terminal& terminal_;
    AnyGame game_;
    std::vector<Family> families_;
    std::vector<int> sides_;
    std::vector<Level> levels_;
    Wins wins_;
    /// For each puzzle of the library at this size and level.
    std::vector<std::optional<Win>> shelf_;
    std::optional<Exit> status_;

    Field field_ = Field::size;
    int family_ = 0;
    int side_;
    Level level_;
    /// 0 for a new puzzle.
    int number_ = 0;
};

}  // namespace marelle::cli
