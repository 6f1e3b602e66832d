#include "games/maze/fixtures.hpp"
#include "play/code.hpp"

namespace marelle::maze {
namespace {

using testing::HasSubstr;

constexpr std::string_view closed_corner =
    "+---+---+\n"
    "| S     |\n"
    "+   +---+\n"
    "|   | G |\n"
    "+---+---+\n";

std::string parsed(std::string_view line) {
    const std::vector<Move> moves = parse_moves(Game{}, line).value();
    std::string text;
    for (const Move move : moves) {
        text += to_text(move);
    }
    return text;
}

TEST(MazeRules, AHitLeavesThePlayerInPlaceInStarsMode) {
    const View seen = after(drawn(serpent), "sd").seen;
    EXPECT_EQ(seen.position, (Position{1, 0}));
    EXPECT_EQ(seen.hits, 1);
    EXPECT_EQ(seen.stars, 1);
    EXPECT_EQ(seen.stars_left, 7);
    EXPECT_EQ(known_side(seen, {1, 1}, Direction::left), Side::wall);
    EXPECT_EQ(known_side(seen, {0, 0}, Direction::down), Side::open);
    EXPECT_EQ(known_side(seen, {0, 0}, Direction::right), Side::unknown);
    EXPECT_TRUE(seen.exits.empty());
}

TEST(MazeRules, AHitSendsThePlayerBackInExitMode) {
    const View seen = after(drawn(serpent, Mode::exit), "ssdd").seen;
    EXPECT_EQ(seen.position, (Position{0, 0}));
    EXPECT_EQ(seen.steps.back(), (Step{{2, 1}, Direction::right, true, {0, 0}}));
    EXPECT_THAT(seen.floor.cells(), testing::Each(Floor::star));
    EXPECT_EQ(to_letters(way_back(seen)), "ssd");
    EXPECT_EQ(to_letters(way_back(after(drawn(serpent, Mode::exit), "ss").seen)), "");
}

TEST(MazeRules, TheGameEndsOnTheMoveThatCompletesIt) {
    for (const Mode mode : {Mode::stars, Mode::exit}) {
        const Puzzle puzzle = drawn(serpent, mode);
        EXPECT_FALSE(finished(puzzle, after(puzzle, "ssdzzds")));
        State state = after(puzzle, "ssdzzdss");
        const State won = state;
        EXPECT_TRUE(view(puzzle, state).finished);
        EXPECT_FALSE(play(puzzle, state, Direction::up));
        EXPECT_EQ(state, won);
    }
}

TEST(MazeRules, RestartPutsTheStarsBackAndKeepsTheHits) {
    const Puzzle puzzle = drawn(serpent);
    const View seen = after(puzzle, "ssdd restart szs restart restart").seen;
    EXPECT_EQ(seen.floor, start(puzzle)->seen.floor);
    EXPECT_EQ(seen.position, puzzle.start);
    EXPECT_EQ(seen.stars, 0);
    EXPECT_EQ(seen.stars_left, 8);
    EXPECT_EQ(seen.hits, 1);
}

TEST(MazeRules, CellsOutOfReachHoldNoStar) {
    const Puzzle puzzle = drawn(closed_corner);
    EXPECT_EQ(start(puzzle)->seen.stars_left, 2);
    EXPECT_TRUE(finished(puzzle, after(puzzle, "dqs")));
}

TEST(MazeRules, GamesThatCannotBeWonAreRefused) {
    Puzzle puzzle = drawn(closed_corner, Mode::exit);
    EXPECT_EQ(error_of(start(puzzle)), "There is no way from the start 0,0 to the exit 1,1.");
    puzzle.start = {1, 1};
    EXPECT_THAT(error_of(start(puzzle)), HasSubstr("both at 1,1"));
    puzzle.mode = Mode::stars;
    EXPECT_THAT(error_of(start(puzzle)), HasSubstr("no star"));
    puzzle.start = {0, 2};
    EXPECT_THAT(error_of(start(puzzle)), HasSubstr("2,0 is outside"));
    EXPECT_THAT(error_of(start(generated({.size = {2, 65}}, 1))), HasSubstr("at most 64"));
}

TEST(MazeMoves, LettersAndWordsAreRead) {
    EXPECT_EQ(parsed("zqsd WASD h g b d"), "zqsdzqsdzqsd");
    EXPECT_EQ(parsed("Bas haut gauche droite up down left right"), "szqdzsqd");
    EXPECT_EQ(parsed("bass restart"), "sqssrestart");
    EXPECT_THAT(error_of(parse_moves(Game{}, "ddé")), HasSubstr("“é” is not a move"));
}

TEST(MazeCode, HoldsTheWholePuzzle) {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        const Size size{random.between(1, 20), random.between(1, 20)};
        Puzzle puzzle{scattered_walls(size, 40, random), {size.rows - 1, 0}};
        puzzle.exits.assign(round % 2, {0, size.columns - 1});
        puzzle.mode = round % 3 == 0 ? Mode::exit : Mode::stars;
        puzzle.label = {Level::hard, round};
        EXPECT_EQ(from_code(to_code(puzzle)).value(), puzzle);
    }
}

TEST(MazeCode, ItsLayoutIsFrozen) {
    BitWriter writer;
    pack(drawn(serpent, Mode::exit), writer);
    std::string bits;
    for (const bool bit : writer.bits()) {
        bits += bit ? '1' : '0';
    }
    // Rows, columns, mode, start, one exit, that exit, then the walls.
    EXPECT_EQ(bits,
              std::string("00110") + "00110" + "1" + "0000" + "00010" + "1000" + "100001010001");
}

TEST(MazeCode, SizesAreNotTrusted) {
    for (const std::uint32_t side : {0U, 2000U, 0xFFFFFFFFU}) {
        BitWriter writer;
        writer.write_number(side);
        writer.write_number(side);
        writer.write(0, 32);
        BitReader reader(writer.bits());
        EXPECT_FALSE(unpack(Game{}, reader));
    }
}

TEST(MazeSolve, AgreesWithThePlainSearch) {
    Random random(2);
    for (int round = 0; round < 120; ++round) {
        // The first is open and wide enough for the queue to grow.
        const Size size =
            round == 0 ? Size{150, 150} : Size{random.between(1, 25), random.between(1, 25)};
        const auto any_cell = [&] {
            return Position{random.below(size.rows), random.below(size.columns)};
        };
        const Puzzle puzzle{
            scattered_walls(size, round % 60, random), any_cell(), {any_cell(), any_cell()}};
        const Grid<int> distances = plain_distances(puzzle.walls, puzzle.start);
        const Grid<std::uint8_t> reached = reachable_cells(puzzle.walls, puzzle.start);
        int count = 0;
        for (const Position cell : distances.positions()) {
            ASSERT_EQ(reached[cell] != 0, distances[cell] >= 0);
            count += reached[cell];
        }
        const Route route = solve(puzzle);
        EXPECT_EQ(route.reachable, count);
        std::vector<int> lengths{distances[puzzle.exits[0]], distances[puzzle.exits[1]]};
        std::erase(lengths, -1);
        ASSERT_EQ(route.path.has_value(), !lengths.empty());
        if (route.path) {
            EXPECT_EQ(std::ssize(*route.path), std::min(lengths.front(), lengths.back()));
            Position cell = puzzle.start;
            for (const Direction step : *route.path) {
                ASSERT_FALSE(puzzle.walls.has_wall(cell, step));
                cell = neighbour(cell, step);
            }
            EXPECT_THAT(puzzle.exits, testing::Contains(cell));
        }
    }
}

}  // namespace
}  // namespace marelle::maze
