// Times the program's reading of the largest files against `wc -w` on the same files.

#include "../process.hpp"
#include "base/text.hpp"
#include "games/cheese/files/file.hpp"
#include "games/maze/files/file.hpp"

namespace marelle::bench {
namespace {

constexpr Size largest{2000, 2000};

/// Asks for a second puzzle that is not there, so that the first is read and nothing is solved.
Ratio compare(const std::string& game, const std::string& form, const std::string& content,
              double most = 3) {
    const ScratchFile file(content);
    const Run ours = run_command(
        {MARELLE_PROGRAM_PATH, game, "solve", file.path(), "--pick", "2", "--lang", "en"});
    const Run peer = run_command({"env", "LC_ALL=C.UTF-8", "wc", "-w", file.path()});
    require(ours.said.find("has 1") != std::string::npos, ours.said);
    return {"read a " + game + " " + form, ours.seconds, peer.seconds, 1 / most,
            std::to_string(content.size() / 1'000'000) + " MB"};
}

void compare_mazes(std::vector<Ratio>& ratios) {
    Random random(1);
    const maze::Puzzle puzzle =
        maze::generate({.size = largest, .algorithm = maze::Algorithm::backtracker}, random)
            .value();
    for (const maze::Format format :
         {maze::Format::lists, maze::Format::posts, maze::Format::num, maze::Format::blocks}) {
        const std::string content = write(puzzle, format);
        const Result<maze::Puzzle> again = maze::read(content);
        require(again && (format == maze::Format::blocks
                              ? solve(*again).path->size() == 2 * solve(puzzle).path->size()
                              : again->walls == puzzle.walls),
                name_of(format));
        // These two take the most memory, and getting it from the system is much of their time.
        const bool is_bulky = format == maze::Format::posts || format == maze::Format::num;
        ratios.push_back(
            compare("maze", "as " + std::string(name_of(format)), content, is_bulky ? 4.5 : 3));
    }
}

void compare_tables(std::vector<Ratio>& ratios) {
    Random random(1);
    cheese::Puzzle puzzle{Grid<std::int32_t>(largest)};
    for (std::int32_t& value : puzzle.values.cells()) {
        value = random.below(100);
    }
    const std::string spaced = write(puzzle);
    const std::string commas = replace_all(spaced, " ", ", ");
    const std::string lists = "[[" + replace_all(std::string(trim(commas)), "\n", "],\n[") + "]]\n";
    for (const auto& [form, content] : {std::pair("table with spaces", spaced),
                                        std::pair("table as CSV", replace_all(spaced, " ", ";")),
                                        std::pair("table as lists", lists)}) {
        require(cheese::read(content) == puzzle, form);
        ratios.push_back(compare("cheese", form, content));
    }
}

}  // namespace
}  // namespace marelle::bench

int main() {
    std::vector<marelle::bench::Ratio> ratios;
    marelle::bench::compare_mazes(ratios);
    marelle::bench::compare_tables(ratios);
    print_ratios(ratios);
    return marelle::bench::exit_status;
}
