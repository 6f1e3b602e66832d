// A heading with the format and its version, then a line for each set: its seed, then the two
// numbers of each hand.

#include "cli/printed_sets.hpp"

#include <algorithm>
#include <fstream>
#include <span>
#include <sstream>

#include "base/text.hpp"
#include "system/files.hpp"
#include "terminal/state_folder.hpp"

namespace marelle::cli {
namespace {

constexpr std::string_view heading = "marelle-printed 1";
constexpr std::size_t most_sets = 1000;

std::string printed_sets_path() {
    return state_folder() / "printed.txt";
}

Result<std::vector<sheets::Dealt>> read_printed_sets() {
    std::vector<sheets::Dealt> sets;
    std::ifstream file(state_folder().empty() ? "" : printed_sets_path());
    std::string line;
    if (std::getline(file, line) && trim(line) != heading) {
        return fail(in_file(printed_sets_path(), {Message("print.sets.newer")}));
    }
    while (std::getline(file, line)) {
        std::istringstream numbers(line);
        sheets::Dealt& set = sets.emplace_back();
        numbers >> set.seed;
        for (sheets::Dealt::Hand hand; numbers >> hand.pupil >> hand.key;) {
            set.hands.push_back(hand);
        }
    }
    return sets;
}

std::string printed_sets_text(std::span<const sheets::Dealt> sets) {
    std::ostringstream text;
    text << heading << '\n';
    for (const sheets::Dealt& set : sets.last(std::min(sets.size(), most_sets))) {
        text << set.seed;
        for (const sheets::Dealt::Hand& hand : set.hands) {
            text << ' ' << hand.pupil << ' ' << hand.key;
        }
        text << '\n';
    }
    return text.str();
}

}  // namespace

std::vector<sheets::Dealt> printed_sets() {
    return read_printed_sets().value_or(std::vector<sheets::Dealt>());
}

Result<void> keep_printed(const sheets::Dealt& set) {
    if (state_folder().empty()) {
        return {};
    }
    return change_state([&set] {
        return read_printed_sets().and_then([&set](std::vector<sheets::Dealt> sets) {
            sets.push_back(set);
            return write_file(printed_sets_path(), printed_sets_text(sets));
        });
    });
}

}  // namespace marelle::cli
