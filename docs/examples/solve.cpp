#include <iostream>
#include <marelle/marelle.hpp>

int main() {
    const auto puzzle = marelle::binero::read("....\n1.1.\n.0..\n..00\n");
    const marelle::binero::Answer answer = marelle::binero::solve(puzzle.value());
    for (const std::string& row : marelle::binero::to_rows(answer.solution.value())) {
        std::cout << row << '\n';
    }
}
