// Signs, and the proofs that rest on them, put into words.

#include "games/binero/hints/explain.hpp"
#include "games/binero/hints/sign_proof.hpp"
#include "games/binero/rules/game.hpp"

namespace marelle::binero {
namespace {

/// What is needed to put the inferences on one line into words.
struct Telling {
    LineId line;
    int length = 0;
    LineSigns signs;

    std::vector<Message> cells(Bits set) const { return cell_names(cells_of({line, set}, {})); }
    std::vector<Message> names(Bits places) const {
        return sign_names(signs_of(line, signs.only(places)));
    }
};

Message need_text(const Telling& telling, const Need& need, Digit digit) {
    const Message text = need.count == 1 ? Message("binero.stuck.need")
                                               .with("digit", digit_text(digit))
                                               .with("cells", telling.cells(need.empty), "list.or")
                                         : Message("binero.stuck.need_several")
                                               .with("amount", amount(need.count, digit))
                                               .with("cells", telling.cells(need.empty));
    return Message(need.signs == 0 ? SentenceKey("binero.stuck.need_for_rule")
                                   : SentenceKey("binero.stuck.need_for_signs"))
        .with("need", text)
        .with("other", digit_text(opposite(digit)))
        .with("signs", telling.names(need.signs));
}

Message shortage_with_signs(const Telling& telling, const Inference& step) {
    std::vector<Message> needs;
    int total = step.placed;
    for (const Need& need : step.needs) {
        needs.push_back(need_text(telling, need, step.digit));
        total += need.count;
    }
    Message text("binero.stuck.needs");
    if (needs.empty()) {
        text = Message("binero.stuck.excess");
    } else if (step.placed == 0) {
        text = Message("binero.stuck.only_needs");
    }
    return std::move(text)
        .with("needs", needs)
        .with("line", line_name(telling.line))
        .with("placed", amount(step.placed, step.digit))
        .with("total", amount(total, step.digit))
        .with("quota", quota(telling.length));
}

Message proof_text(const Telling& telling, const SignProof& proof);

Message inference_text(const Telling& telling, const Inference& step) {
    const auto sentence = [&](SentenceKey key) {
        return Message(key)
            .with("filled", telling.cells(step.filled))
            .with("cells", telling.cells(step.cells))
            .with("signs", telling.names(step.signs))
            .with("line", line_name(telling.line))
            .with("digit", digit_text(step.digit))
            .with("other", digit_text(opposite(step.digit)));
    };
    switch (step.kind) {
        case Inference::Kind::sign:
            return sentence("binero.chain.sign");
        case Inference::Kind::neighbours:
            return sentence("binero.stuck.neighbours");
        case Inference::Kind::equal_pair:
            return sentence("binero.stuck.equal_pair");
        case Inference::Kind::attempt:
            return sentence("binero.stuck.attempt")
                .with("proof", proof_text(telling, step.because));
        case Inference::Kind::broken_sign:
            return sentence("binero.end.sign");
        case Inference::Kind::triple:
            return sentence("binero.end.triple");
        case Inference::Kind::shortage:
            return shortage_with_signs(telling, step);
        case Inference::Kind::exhaustion:
            break;
    }
    return sentence("binero.stuck.exhaustion");
}

Message proof_text(const Telling& telling, const SignProof& proof) {
    std::vector<Message> sentences;
    for (const Inference& step : proof) {
        sentences.push_back(inference_text(telling, step));
    }
    return Message("verbatim").with("text", sentences, "list.sentences");
}

}  // namespace

std::vector<Message> sign_names(const std::vector<Sign>& signs) {
    std::vector<Message> names;
    names.reserve(signs.size());
    for (const Sign& sign : signs) {
        names.push_back(about_sign("binero.sign", sign));
    }
    return names;
}

LineProof prove_stuck(LineId line, BitLine content, int length, LineSigns signs) {
    if (signs.all() == 0) {
        return prove_stuck(line, content, length);
    }
    const SignProof proof = prove_with_signs(content, length, signs);
    Bits cells = 0;
    for (const Inference& step : proof) {
        cells |= step.cells | step.filled;
    }
    return {proof_text({line, length, signs}, proof), cells};
}

}  // namespace marelle::binero
