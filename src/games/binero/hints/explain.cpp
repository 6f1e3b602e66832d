#include "games/binero/hints/explain.hpp"

#include <algorithm>
#include <set>

#include "games/binero/rules/game.hpp"

namespace marelle::binero {
namespace {

std::vector<Message> twin_names(const Grounds& grounds) {
    std::vector<Message> names;
    for (const int twin : Each(grounds.twins)) {
        names.push_back(line_name({grounds.line.axis, twin}));
    }
    return names;
}

/// The sentence `key` with the values that any sentence on a step may use.
Message about(SentenceKey key, const Step& step, Size size) {
    const LineId line = step.grounds.line;
    return Message(key)
        .with("cell", cell_name(step.cell))
        .with("digit", digit_text(step.digit))
        .with("other", digit_text(opposite(step.digit)))
        .with("line", line_name(line))
        .with("cells", cell_names(cells_of({line, step.grounds.cells}, size)))
        .with("signs", sign_names(signs_of(line, step.grounds.signs)))
        .with("quota", quota(line_length(size, line.axis)))
        .with("most", amount(quota(line_length(size, line.axis)), opposite(step.digit)))
        .with("twins", twin_names(step.grounds), "list.or");
}

/// The keys of a technique's nudge, of its whole sentence, and of its sentence within a trial.
struct Wording {
    SentenceKey nudge;
    SentenceKey text;
    SentenceKey in_trial;
};

constexpr std::array<Wording, std::size(line_techniques)> wordings{{
    {"binero.nudge.sign", "binero.hint.same", "binero.chain.sign"},
    {"binero.nudge.pair", "binero.hint.pair", "binero.chain.pair"},
    {"binero.nudge.gap", "binero.hint.gap", "binero.chain.gap"},
    {"binero.nudge.count", "binero.hint.count", "binero.chain.count"},
    {"binero.nudge.line", "binero.hint.line", "binero.chain.line"},
    {"binero.nudge.duplicate", "binero.hint.duplicate", "binero.chain.duplicate"},
}};

Wording wording_of(const Step& step) {
    if (step.technique == Technique::sign && step.grounds.signs.different != 0) {
        return {"binero.nudge.sign", "binero.hint.different", "binero.chain.sign"};
    }
    if (step.technique == Technique::line && step.grounds.signs.all() != 0) {
        return {"binero.nudge.line_with_signs", "binero.hint.line", "binero.chain.line_with_signs"};
    }
    return wordings.at(static_cast<std::size_t>(step.technique));
}

/// The ways of finishing the line that the wrong digit would leave: one for each twin.
std::vector<Message> forced_copies(const BitBoard& board, const Step& step) {
    const LineId line = step.grounds.line;
    const Bits rest = board.empty_cells(line) & ~bit(line.offset_of(step.cell));
    std::vector<Message> ways;
    for (const int index : Each(step.grounds.twins)) {
        const LineId twin{line.axis, index};
        std::string moves;
        for (const int offset : Each(rest)) {
            moves += moves.empty() ? "" : ", ";
            moves += to_text({line.cell(offset), board[twin].at(offset)});
        }
        ways.push_back(
            Message("binero.hint.copy").with("moves", moves).with("twin", line_name(twin)));
    }
    return ways;
}

/// The supposition, then one link for each run of steps that have the same grounds.
std::vector<Link> forced_links(const Supposition& trial) {
    const Message supposition = Message("binero.chain.suppose")
                                    .with("cell", cell_name(trial.cell))
                                    .with("digit", digit_text(trial.supposed));
    std::vector<Link> links{{{trial.cell}, trial.supposed, supposition}};
    for (auto first = trial.steps.begin(); first != trial.steps.end();) {
        std::vector<Position> filled;
        auto next = first;
        for (; next != trial.steps.end() && next->grounds == first->grounds &&
               next->technique == first->technique && next->digit == first->digit;
             ++next) {
            filled.push_back(next->cell);
        }
        const Message text = about(wording_of(*first).in_trial, *first, trial.board.size())
                                 .with("filled", cell_names(filled))
                                 .with("count", std::ssize(filled));
        links.push_back(
            {filled, first->digit, text, signs_of(first->grounds.line, first->grounds.signs)});
        first = next;
    }
    return links;
}

Message dead_end_text(const Supposition& trial) {
    const Grounds& grounds = trial.end.grounds;
    const int length = trial.board.length(grounds.line.axis);
    switch (trial.end.kind) {
        case DeadEnd::Kind::sign:
            return Message("binero.end.sign")
                .with("signs", sign_names(signs_of(grounds.line, grounds.signs)));
        case DeadEnd::Kind::triple:
            return Message("binero.end.triple")
                .with("cells", cell_names(cells_of(grounds, trial.board.size())))
                .with("digit", digit_text(trial.end.digit));
        case DeadEnd::Kind::excess:
            return Message("binero.stuck.excess")
                .with("line", line_name(grounds.line))
                .with("placed", amount(std::popcount(grounds.cells), trial.end.digit))
                .with("quota", quota(length));
        case DeadEnd::Kind::no_completion:
            return prove_stuck(grounds.line, trial.board[grounds.line], length, grounds.signs).text;
        case DeadEnd::Kind::copy:
        case DeadEnd::Kind::only_copies:
            break;
    }
    return (trial.end.kind == DeadEnd::Kind::copy ? Message("binero.end.copy")
                                                  : Message("binero.end.copies"))
        .with("line", line_name(grounds.line))
        .with("twins", twin_names(grounds), "list.or");
}

}  // namespace

Hint explain(const BitBoard& board, const Step& step) {
    const Size size = board.size();
    Grounds grounds = step.grounds;
    Message text = about(wording_of(step).text, step, size);
    if (step.technique == Technique::line) {
        const int offset = grounds.line.offset_of(step.cell);
        const BitLine denied = board[grounds.line].with(offset, opposite(step.digit));
        const LineProof proof =
            prove_stuck(grounds.line, denied, board.length(grounds.line.axis), grounds.signs);
        grounds.cells = proof.cells & ~bit(offset);
        text = Message(text).with("proof", proof.text);
    } else if (step.technique == Technique::duplicate) {
        text = Message(text)
                   .with("count", std::popcount(grounds.twins))
                   .with("ways", forced_copies(board, step), "binero.list.or_else");
    }
    return {step.cell,
            step.digit,
            step.technique,
            cells_of(grounds, size),
            about(wording_of(step).nudge, step, size),
            text,
            {},
            signs_of(grounds.line, grounds.signs)};
}

Hint explain(const Supposition& trial) {
    const Size size = trial.board.size();
    std::vector<Position> reasons = cells_of(trial.end.grounds, size);
    std::vector<Link> chain = forced_links(trial);
    chain.push_back({reasons, Digit::empty,
                     Message("binero.chain.conclude")
                         .with("dead_end", dead_end_text(trial))
                         .with("cell", cell_name(trial.cell))
                         .with("digit", digit_text(opposite(trial.supposed))),
                     signs_of(trial.end.grounds.line, trial.end.grounds.signs)});
    std::vector<Message> sentences;
    sentences.reserve(chain.size());
    std::set<Sign> signs;
    for (const Link& link : chain) {
        sentences.push_back(link.text);
        signs.insert(link.signs.begin(), link.signs.end());
    }
    for (const Step& step : trial.steps) {
        const std::vector<Position> cells = cells_of(step.grounds, size);
        reasons.insert(reasons.end(), cells.begin(), cells.end());
    }
    std::sort(reasons.begin(), reasons.end());
    reasons.erase(std::unique(reasons.begin(), reasons.end()), reasons.end());
    std::erase(reasons, trial.cell);
    return {trial.cell,
            opposite(trial.supposed),
            Technique::trial,
            reasons,
            Message("binero.nudge.trial").with("cell", cell_name(trial.cell)),
            Message("verbatim").with("text", sentences, "list.sentences"),
            chain,
            {signs.begin(), signs.end()}};
}

}  // namespace marelle::binero
