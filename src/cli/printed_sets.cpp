// A line for each set: its seed, then the two numbers of each hand.

#include "cli/printed_sets.hpp"

#include <algorithm>
#include <fstream>
#include <span>
#include <sstream>

#include "system/files.hpp"
#include "terminal/state_folder.hpp"

namespace marelle::cli {
namespace {

constexpr std::size_t most_sets = 1000;

std::string printed_sets_path() {
    return state_folder() / "printed.txt";
}

}  // namespace

std::vector<sheets::Dealt> printed_sets() {
    std::vector<sheets::Dealt> sets;
    std::ifstream file(state_folder().empty() ? "" : printed_sets_path());
    for (std::string line; std::getline(file, line);) {
        std::istringstream numbers(line);
        sheets::Dealt& set = sets.emplace_back();
        numbers >> set.seed;
        for (sheets::Dealt::Hand hand; numbers >> hand.pupil >> hand.key;) {
            set.hands.push_back(hand);
        }
    }
    return sets;
}

Result<void> keep_printed(const sheets::Dealt& set) {
    if (state_folder().empty()) {
        return {};
    }
    return change_state([&set] {
        std::vector<sheets::Dealt> sets = printed_sets();
        sets.push_back(set);
        std::ostringstream text;
        for (const sheets::Dealt& each : std::span(sets).last(std::min(sets.size(), most_sets))) {
            text << each.seed;
            for (const sheets::Dealt::Hand& hand : each.hands) {
                text << ' ' << hand.pupil << ' ' << hand.key;
            }
            text << '\n';
        }
        return write_file(printed_sets_path(), text.str());
    });
}

}  // namespace marelle::cli
