#pragma once

#include "cli/menu/entries.hpp"
#include "terminal/solved.hpp"

namespace marelle::cli {

/// The screen that chooses the size, the level and the number of a puzzle.
class Chooser {
public:
    /// `entry` is one for new puzzles, and must outlive it.
    explicit Chooser(const MenuEntry& entry);

    /// The arguments of the puzzle or the file that the player picks; nothing on leaving. `news`
    /// are said first.
    std::optional<Arguments> choose(screen::Stage& stage, std::vector<screen::Note> news);

private:
    enum class Field { size, level, number };

    Arguments arguments(int number) const;
    /// Brings the level and the number back among those that exist, and finds which are solved.
    void settle();
    void move(std::string_view way);
    screen::Page page(const screen::Look& look) const;
    screen::Note note_on_number() const;

    const MenuEntry* entry_;
    AnyGame game_;
    std::vector<int> sides_;
    std::vector<Level> levels_;
    Wins wins_;
    /// For each puzzle of the library at this size and level.
    std::vector<std::optional<Win>> shelf_;

    Field field_ = Field::size;
    int side_;
    Level level_;
    /// 0 for a new puzzle.
    int number_ = 0;
};

}  // namespace marelle::cli
