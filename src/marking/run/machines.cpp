#include "marking/run/machines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {

std::string machine_line(const Machine& machine) {
    std::string line = '\n' + machine.letters + ' ' + std::to_string(machine.state);
    for (const int answer : machine.answers) {
        line.append(1, ' ').append(std::to_string(answer));
    }
    return line;
}

std::vector<std::string_view> tries_by_machine(std::string_view tries) {
    std::vector<std::string_view> parts = split(tries, '|');
    parts.pop_back();
    return parts;
}

Machines::Machines(std::string_view lines) : waiting_(lines) {
    bring_next();
}

void Machines::bring_next() {
    const std::string_view line = waiting_.substr(0, waiting_.find('\n'));
    waiting_.remove_prefix(std::min(line.size() + 1, waiting_.size()));
    const std::vector<std::string_view> words = split(line, ' ');
    current_ = {std::string(words.front())};
    for (std::size_t rank = 1; rank < words.size(); ++rank) {
        (rank == 1 ? current_.state : current_.answers.emplace_back()) =
            static_cast<int>(to_integer(words[rank]).value_or(0));
    }
}

void Machines::take(char character) {
    constexpr std::size_t most_tries = 4'000'000;
    const std::size_t letter = current_.letters.find(character);
    if (tries_.size() >= most_tries || (letter == std::string::npos && character != '|')) {
        return;
    }
    tries_ += character;
    if (character == '|') {
        bring_next();
    } else {
        answer_ = current_.answers.at(current_.state * current_.letters.size() + letter);
        current_.state = answer_ / 2;
    }
}

}  // namespace marelle::marking
