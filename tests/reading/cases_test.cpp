// Runs the files of cases/. Each case is
//
//   ~~~ what it shows, and any --option
//   the file's lines, where \s is a space, \t a tab and \r a carriage return
//   ==> a line of `reading_of`, whole or cut at a space

#include <gtest/gtest.h>

#include <fstream>

#include "reading/reading.hpp"

namespace marelle {
namespace {

struct Case {
    std::string title;
    std::string content;
    std::vector<std::string> expected;
};

std::vector<Case> cases_of(std::string_view name) {
    std::ifstream file(MARELLE_SOURCE_DIR "/tests/reading/cases/" + std::string(name) + ".txt");
    std::vector<Case> cases;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("~~~ ")) {
            cases.push_back({line.substr(4)});
        } else if (line.starts_with("==> ")) {
            cases.back().expected.push_back(line.substr(4));
        } else if (cases.back().expected.empty()) {
            line = replace_all(replace_all(line, "\\s", " "), "\\t", "\t");
            cases.back().content += replace_all(line, "\\r", "\r") + "\n";
        }
    }
    EXPECT_FALSE(cases.empty());
    return cases;
}

Arguments options_in(const std::string& title) {
    Arguments options;
    const std::vector<std::string_view> words = words_of(title);
    for (std::size_t rank = 0; rank < words.size(); ++rank) {
        if (words[rank].starts_with("--")) {
            options.set(words[rank].substr(2), rank + 1 < words.size() ? words[rank + 1] : "");
        }
    }
    return options;
}

std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += " ==> " + line;
    }
    return text;
}

void compare(const Case& each, const std::vector<std::string>& lines) {
    const auto starts = [](const std::string& line, const std::string& expected) {
        return (line + " ").starts_with(expected + " ");
    };
    EXPECT_TRUE(
        std::equal(lines.begin(), lines.end(), each.expected.begin(), each.expected.end(), starts))
        << "~~~ " << each.title << ": " << joined(lines);
}

void run_cases(AnyGame game, std::string_view name) {
    for (const Case& each : cases_of(name)) {
        compare(each, reading_of(game, each.content, options_in(each.title)));
    }
}

TEST(Cases, BineroRows) {
    run_cases(binero::Game{}, "binero-rows");
}

TEST(Cases, BineroSpreadsheets) {
    run_cases(binero::Game{}, "binero-spreadsheets");
}

TEST(Cases, BineroPrograms) {
    run_cases(binero::Game{}, "binero-programs");
}

TEST(Cases, BineroSymbols) {
    run_cases(binero::Game{}, "binero-symbols");
}

TEST(Cases, BineroSigns) {
    run_cases(binero::Game{}, "binero-signs");
}

TEST(Cases, MazeSymbols) {
    run_cases(maze::Game{}, "maze-symbols");
}

TEST(Cases, Mazes) {
    run_cases(maze::Game{}, "maze");
}

TEST(Cases, CheeseTables) {
    run_cases(cheese::Game{}, "cheese");
}

TEST(Cases, ClassLists) {
    for (const Case& each : cases_of("names")) {
        compare(each, reading_of_names(each.content));
    }
}

}  // namespace
}  // namespace marelle
