// The secrets of a job, which Python can question but not read: src/marking/run/machines.hpp.
//
// Python can replace any method of this worker's objects, and so see its `this`. Once a job has
// begun, this code therefore calls none: it only uses operators, and indices that exist.

import { TRIES_MARK } from "./messages";

const MOST_TRIES = 4_000_000;

/**
 * The function that Python calls with each question. `tell` gets all that a machine was asked, as
 * a line, when it is put away.
 */
export function holdMachines(
  lines: string[],
  tell: (line: string) => void,
): (question: unknown) => number {
  const machines = lines.map((line) => {
    const [letters = "", state, ...answers] = line.split(" ");
    return { letters, state: Number(state), answers: answers.map(Number) };
  });
  let [current, answer, count, tries] = [0, 0, 0, ""];
  const take = (character: string | undefined): void => {
    const machine = current < machines.length ? machines[current] : undefined;
    if (machine && character === "|") {
      tell(`${TRIES_MARK}${tries}|`);
      tries = "";
      current++;
      return;
    }
    for (let rank = 0; machine && rank < machine.letters.length; rank++) {
      if (machine.letters[rank] === character) {
        answer = machine.answers[machine.state * machine.letters.length + rank] ?? 0;
        machine.state = answer >> 1;
        tries += character;
      }
    }
  };
  return (question) => {
    for (let at = 0; typeof question === "string" && at < question.length; at++) {
      if (count++ < MOST_TRIES) {
        take(question[at]);
      }
    }
    return answer;
  };
}
