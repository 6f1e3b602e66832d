#include "games/maze/fixtures.hpp"

namespace marelle::maze {
namespace {

using testing::HasSubstr;

std::vector<Found<Map>> maps_in(std::string_view content) {
    std::vector<Found<Map>> maps;
    Input input = Input::over(content);
    const Result<void> outcome = read_maps(input, [&maps](Found<Map> found) {
        maps.push_back(std::move(found));
        return true;
    });
    EXPECT_EQ(error_of(outcome), "no error");
    return maps;
}

std::string route_in(std::string_view content) {
    const Result<Puzzle> puzzle = read(content);
    return puzzle ? to_letters(solve(*puzzle).path.value()) : error_of(puzzle);
}

TEST(MazeFiles, EachSpellingGivesTheSameWalls) {
    const Walls expected = drawn("+-+-+\n| | |\n+ + +\n|   |\n+-+-+\n").walls;
    for (const std::string_view content : {
             R"([["1110", "1110"], ["1001", "0101"]])",
             "import os\nplan = (('1110', '1110'),  # top\n        ('1001', '0101'))\n",
             R"(["1110 1110", "1001 0101"])",
             "My maze\n1110 1110\n1001 0101\n",
             ";;\r\n;1110;1110\r\n;1001;0101\r\n",
             "1110,1110\n1001,101\n",
             "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n",
             "X;Y;N;E;S;W\n1;1;1;1;0;1\n0;0;0;0;1;1\n0;1;1;1;0;1\n1;0;0;1;1;0\n",
             "o---o---o\r\n|   |   |\r\no   o   o\r\n|       |\r\no---o---o\r\n",
             "Final\n  .--.--.\n  |  |  |\n  .  .  .\n  |     |  \n  .--.--.\n",
         }) {
        const Result<Puzzle> puzzle = read(content);
        ASSERT_EQ(error_of(puzzle), "no error") << content;
        EXPECT_EQ(puzzle->walls, expected) << content;
    }
}

TEST(MazeFiles, BlocksHaveACellForEachCharacter) {
    EXPECT_EQ(route_in("A#B\n #\n   \n###\n"), "ssddzz");
    EXPECT_EQ(route_in("# Level 1\n#\n#####\n#S#E#\n#   #\n#####\n"), "sddz");
    EXPECT_EQ(route_in("████\n█A █\n██B█\n"), "ds");
    EXPECT_EQ(route_in("####\n#  #\n## #\n"), "ds");
    const Puzzle indented = read("   ####\n   #AB#  \n   ####\n").value();
    EXPECT_EQ(size_of(indented), (Size{3, 4}));
    EXPECT_EQ(indented.start, (Position{1, 1}));
}

TEST(MazeFiles, AMazGoesColumnByColumnFromTheBottomLeft) {
    std::string bytes(256, '\0');
    bytes[1] = 2;
    bytes[16] = 1;
    const Puzzle puzzle = read(bytes).value();
    EXPECT_TRUE(puzzle.walls.has_wall({14, 0}, Direction::right));
    EXPECT_TRUE(puzzle.walls.has_wall({15, 1}, Direction::up));
    EXPECT_EQ(inner_walls(puzzle.walls), 2);
    EXPECT_EQ(puzzle.start, (Position{15, 0}));
    EXPECT_EQ(puzzle.exits, (std::vector<Position>{{7, 7}, {7, 8}, {8, 7}, {8, 8}}));
    // Ten warnings, then one for the 56 other missing walls.
    const std::vector<Error> warnings = maps_in(bytes).at(0).warnings;
    ASSERT_EQ(warnings.size(), 11);
    EXPECT_THAT(warnings.back().text(), HasSubstr("56 more"));
}

TEST(MazeFiles, AFileMayHoldSeveralMazes) {
    const auto named =
        maps_in("a = [['1011', '0111']]\nb = [['1011', '111']]\nc = [['1110'], ['1101']]\n");
    ASSERT_EQ(named.size(), 3);
    EXPECT_FALSE(named[1].value);
    EXPECT_EQ(named[2].name, "c");
    const auto mixed = maps_in(std::string(serpent) + "\n# second\n####\n#AB#\n####\n");
    ASSERT_EQ(mixed.size(), 2);
    EXPECT_EQ(mixed[1].value.value().format, Format::blocks);
}

/// The keys of all the warnings about a file.
std::vector<std::string> doubts_in(std::string_view content) {
    std::vector<std::string> keys;
    for (const Found<Map>& found : maps_in(content)) {
        for (const Error& warning : found.warnings) {
            keys.push_back(warning.message.key());
        }
    }
    return keys;
}

TEST(MazeFiles, NoStrayOrLostEmptyLineIsSilent) {
    using testing::AnyOf;
    using testing::Contains;
    for (int seed = 0; seed < 8; ++seed) {
        const Puzzle puzzle = generated({.size = {2 + seed / 2, 6 - seed % 4}}, seed);
        for (const Format format : {Format::posts, Format::blocks}) {
            const std::string text = write(puzzle, format);
            EXPECT_THAT(doubts_in(text + "\n" + text), testing::IsEmpty()) << text;
            EXPECT_THAT(doubts_in(text + text), Contains("maze.file.touching")) << text;
            for (std::size_t at = text.find('\n'); at + 1 < text.size();
                 at = text.find('\n', at + 1)) {
                const std::string cut = std::string(text).insert(at, "\n");
                // A lone outer wall is no maze, and is named as a line that was left out.
                EXPECT_THAT(doubts_in(cut), Contains(AnyOf("table.parted", "table.left_out")))
                    << cut;
            }
        }
    }
}

TEST(MazeFiles, MissingWallsAreAddedWithAWarning) {
    const Found<Map> found = maps_in(R"([["1010", "1110"], ["1001", "0100"]])").at(0);
    ASSERT_EQ(found.warnings.size(), 2);
    EXPECT_THAT(found.warnings[0].text(), HasSubstr("Cell 0,0 has no wall on its right"));
    EXPECT_THAT(found.warnings[1].text(),
                HasSubstr("Cell 1,1 has no wall below it, on the border"));
    EXPECT_TRUE(found.value->walls.has_wall({0, 0}, Direction::right));
    EXPECT_TRUE(found.value->walls.has_wall({1, 1}, Direction::down));
}

TEST(MazeFiles, FaultsHaveAPlaceACauseAndAValue) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1110 1110\n1001 0121\n", "line 2, cell 2: “0121” is not a maze cell"},
        {R"([["1110", "1110"], ["1001", "101"]])", "“101” is not a maze cell"},
        {"0 0 1 1 1 1\n0 1 1 2 1 1\n", "line 2, cell 4: “2” should be 1"},
        {"0 0 1 1 1 1\n0 1 1 1 1\n", "Row 2 has 5 cells"},
        {"0 0 1 1 1 1\n0 0 1 1 1 1\n", "line 2: The cell “0 0” was already given on line 1"},
        {"0 0 1 1 1 1\n1 1 1 1 1 1\n", "“0 1” has no line"},
        {"0 0 1 1 1 1\n9999999 0 1 1 1 1\n", "“9999999” is not a coordinate"},
        {"+---+---+\n|    |  |\n+---+---+\n", "line 2, column 6: “|” cannot stand here"},
        {"+---+---+\n| ?     |\n+---+---+\n", "line 2, column 3: “?” means nothing"},
        {"+---+---+\n| S   S |\n+---+---+\n", "second start"},
        {"+---+---+\n|       |\n", "line 2: The drawing is cut short"},
        {"|       |\n+---+---+\n", "starts with a line of posts"},
        {"#####\n#A x#\n###B#\n", "line 2, column 4: “x” means nothing"},
        {"#A" + std::string(5000, '#'), "limit of 4001"},
        {R"({"walls": [["1011", "0111"]], "exit": [2, 0]})", "exit 2,0 is outside"},
        {R"({"walls": [["1011", "0111"]], "start": [1]})", "“start” must be a position"},
        {R"({"walls": [["1011", "0111"]], "mode": "fast"})", "not “fast”"},
        {"#####\n", "no puzzle"},
        {"#########\n# Final\n#########\n+-+-+\n| | |\n+-+-+\n", "line 2"},
    };
    for (const auto& [content, cause] : cases) {
        EXPECT_THAT(error_of(read(content)), HasSubstr(cause));
    }
}

TEST(MazeFiles, DamageNeverCrashesAReader) {
    Random random(7);
    const std::string_view signs = "#+-|o SGAB01 \n\n\t;\"[],é";
    for (const Format format : {Format::lists, Format::posts, Format::num, Format::blocks}) {
        for (int round = 0; round < 400; ++round) {
            std::string content = write(drawn(serpent, Mode::exit), format);
            for (int edits = random.between(1, 4); edits > 0; --edits) {
                const int at = random.below(static_cast<int>(content.size()));
                const int lost = random.below(9);
                content.replace(at, lost, 1, random.pick(signs));
            }
            const Result<Puzzle> puzzle = read(content);
            EXPECT_TRUE(puzzle ? solve(*puzzle).reachable > 0 : !error_of(puzzle).empty())
                << content;
        }
    }
}

TEST(MazeFiles, WhatIsWrittenIsReadBack) {
    for (int seed = 0; seed < 12; ++seed) {
        Puzzle puzzle = generated({.size = {2 + seed, 13 - seed}, .loops = seed * 9}, seed);
        EXPECT_EQ(read(write(puzzle, Format::posts)).value(), puzzle);
        EXPECT_EQ(read(write(puzzle, Format::num)).value().walls, puzzle.walls);
        EXPECT_EQ(route_in(write(puzzle, Format::blocks)).size(), 2 * solve(puzzle).path->size());
        puzzle.mode = seed % 2 == 0 ? Mode::exit : Mode::stars;
        if (seed % 3 == 1) {
            puzzle.exits = {{0, 0}, {1, 1}};
        }
        EXPECT_EQ(read(write(puzzle, Format::lists)).value(), puzzle);
    }
    EXPECT_EQ(write(drawn(serpent), Format::posts), serpent);
    EXPECT_TRUE(write(drawn(serpent), Format::lists).starts_with("[\n  [\"1110\", "));
}

TEST(MazeFiles, BlocksAreNotWrittenSoAsToPassForASpacedDrawing) {
    const Puzzle puzzle = drawn("+-+-+-+-+-+\n| |  S   G|\n+-+-+-+-+-+\n", Mode::exit);
    EXPECT_EQ(write(puzzle, Format::blocks), "###########\n# #  A   B#\n###########\n");
}

TEST(MazeEnds, ChoicesWinOverTheFileAndMustBeInside) {
    const Map map = *maps_in(serpent).at(0).value;
    const Puzzle puzzle =
        with_usual_ends(map, {.exit = Position{1, 0}, .mode = Mode::exit}).value();
    EXPECT_EQ(to_letters(*solve(puzzle).path), "s");
    EXPECT_EQ(puzzle.mode, Mode::exit);
    EXPECT_THAT(error_of(with_usual_ends(map, {.start = Position{0, 3}})), HasSubstr("start 3,0"));
}

TEST(MazeEnds, DrawnEndsCanBeWonAndTellNothingOfTheWalls) {
    const auto with_ends = [](Walls walls, int seed) {
        Random random(seed);
        return with_drawn_ends({.walls = std::move(walls)}, {.mode = Mode::exit}, random).value();
    };
    Random random(8);
    for (int seed = 0; seed < 40; ++seed) {
        EXPECT_TRUE(start(with_ends(scattered_walls({6, 6}, 60, random), seed)));
        EXPECT_EQ(start(with_ends(generated({}, seed).walls, seed)).value(),
                  start(with_ends(generated({}, seed + 1).walls, seed)).value());
    }
}

}  // namespace
}  // namespace marelle::maze
