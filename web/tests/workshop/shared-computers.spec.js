// Pupils come and go on two computers at random, against a model in which nothing disappears or
// changes owner. Each line of code names its author, and each pupil ticks only their own exercise.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { rootFolder } from "../../scripts/paths.mjs";
import { loadComputers } from "./computers.js";

const SEEDS = 10;
const ACTIONS = 120;
const CHECK_EVERY = 12;
/** Two of them are namesakes, and one never gives a name, so never saves a file. */
const PEOPLE = { ana: "Ana Roy", bob: "Bob Li", lea: "Léa", other_lea: "Léa", shy: "" };
const OWN = "own-exo-double";
const EXERCISES = ["maze", "cheese", OWN];
const ANSWERS = /PYODIDE:(corr|secrets)|41 \+ 1/;

let Computer;
test.beforeAll(async () => {
  Computer = await loadComputers();
});

function randomBelow(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 97) % count;
  };
}

function exercise(edition) {
  const source = `# --- PYODIDE:code --- #
def double(x): ...  # edition ${edition}
# --- PYODIDE:corr --- #
def double(x): return x + x
# --- PYODIDE:tests --- #
assert double(1) == 2
# --- PYODIDE:secrets --- #
assert double(21) == 41 + 1
`;
  const entries = Object.entries({ "exo.py": source, "notes.txt": "41 + 1" });
  return { name: "", entries: entries.map(([path, text]) => ({ path, base64: btoa(text) })) };
}

/** A stored text, with the files that it holds in base64 spelt out. */
function spelt(text) {
  return text.replace(/base64\\?":\\?"([\w+/=]*)/g, (_, content) => atob(content));
}

const bytesOf = (text) => new TextEncoder().encode(text).buffer;

function linesOf(tab, pupil) {
  const drafts = tab.begun(pupil).flatMap((id) => tab.codeOf(pupil, id).all());
  return drafts.flatMap(({ data }) => data.files[0].text.split("\n").filter(Boolean));
}

/** One computer, with what the model knows of it. */
class Place {
  computer = new Computer();
  /** The open tabs, each with who sits at it. */
  seats = [];
  /** Who each pupil's id really is, and all the lines and ticks that must still be here. */
  people = new Map();
  owed = new Map(Object.keys(PEOPLE).map((person) => [person, new Set()]));

  /** A person opens a tab, and clicks on their own line if they see one. */
  arrive(person) {
    const tab = this.computer.open();
    const known = tab.pupils();
    expect(tab.working.value === null).toBe(known.length > 0);
    const own = known.find(({ id }) => this.people.get(id) === person);
    tab.workAs(own ?? { ...(tab.working.value ?? tab.newPupil()), name: PEOPLE[person] });
    this.people.set(tab.working.value.id, person);
    this.seats.push({ tab, person });
    if (this.seats.length > 2) {
      this.computer.close(this.seats.shift().tab);
    }
  }

  /** What a new tab finds for each person. */
  check() {
    const tab = this.computer.open();
    const found = new Map(Object.keys(PEOPLE).map((person) => [person, new Set()]));
    for (const pupil of tab.pupils()) {
      const things = [...linesOf(tab, pupil), ...Object.keys(tab.progressOf(pupil))];
      for (const thing of things) {
        found.get(this.people.get(pupil.id)).add(thing);
      }
    }
    this.computer.close(tab);
    expect(found).toEqual(this.owed);
    expect(spelt(JSON.stringify(this.computer.entries))).not.toMatch(ANSWERS);
  }
}

function play(seed) {
  const below = randomBelow(seed);
  const pick = (list) => list[below(list.length)];
  const places = [new Place(), new Place()];
  const files = [];
  let count = 0;
  const workOf = (place, person, kind) => {
    count += 1;
    place.owed.get(person).add(`${person}-${kind}-${count}`);
    return `${person}-${kind}-${count}`;
  };
  const actions = {
    arrive: (place) => place.arrive(pick(Object.keys(PEOPLE))),
    type(place, { tab, person }) {
      const keeper = tab.codeOf(tab.working.value, pick(EXERCISES));
      const text = `${keeper.held.value?.data.files[0].text ?? ""}${workOf(place, person, "line")}\n`;
      keeper.change({ files: [{ path: "a.py", text }] });
    },
    startAgain(_, { tab }) {
      tab.codeOf(tab.working.value, pick(EXERCISES)).begin({ files: [{ path: "a.py", text: "" }] });
    },
    tick: (place, { tab, person }) => tab.advance({ [workOf(place, person, "tick")]: 1 }),
    reload(place, seat) {
      const before = seat.tab.working.value;
      seat.tab = place.computer.open(seat.tab);
      if (before.name || seat.tab.hasWork(before)) {
        expect(seat.tab.working.value).toEqual(before);
      } else {
        place.computer.close(seat.tab);
        place.seats = place.seats.filter((other) => other !== seat);
      }
    },
    save(_, { tab, person }) {
      const pupil = tab.working.value;
      if (pupil.name) {
        const text = tab.writeWorkFile(pupil, new Date());
        expect(spelt(text)).not.toMatch(ANSWERS);
        const things = [...linesOf(tab, pupil), ...Object.keys(tab.progress.value)];
        files.push({ person, text, things });
      }
    },
    /** Whoever sits there opens anybody's file, and answers truly if asked whose it is. */
    openFile(place, seat) {
      const { person, text, things } = pick(files) ?? {};
      if (text) {
        const work = seat.tab.readWorkFile(bytesOf(text));
        const { owner, rival } = seat.tab.whoseIs(work, "file");
        const chosen = rival && place.people.get(rival.id) === person ? rival : owner;
        expect(place.people.get(chosen.id) ?? person).toBe(person);
        seat.tab.openWorkFile(work, chosen);
        place.people.set(chosen.id, person);
        seat.person = person;
        place.owed.set(person, new Set([...place.owed.get(person), ...things]));
      }
    },
    /** The teacher corrects the exercise, then a pupil opens its copy in the same tab. */
    teach(_, { tab }) {
      count += 1;
      const whole = tab.taskNamed(tab.addOwn(exercise(count)));
      const copy = tab.taskNamed(tab.addOwn(tab.copyOf(whole)));
      expect([copy.id, copy.workId, whole.workId, copy.solution]).toEqual([OWN, OWN, OWN, ""]);
      expect(copy.starter).toContain(`edition ${count}`);
      expect(tab.taskNamed(whole.id).solution).toContain("x + x");
    },
    leave(place, { tab, person }) {
      for (const pupil of tab.pupils().filter(({ id }) => place.people.get(id) === person)) {
        tab.removePupil(pupil);
      }
      place.owed.set(person, new Set());
    },
  };
  const weighted = [
    ...Object.keys(actions),
    "arrive",
    "save",
    "openFile",
    ...Array(4).fill("type"),
  ];
  for (let done = 0; done < ACTIONS; done += 1) {
    const place = pick(places);
    const seat = pick(place.seats);
    actions[seat ? pick(weighted) : "arrive"](place, seat);
    place.computer.settle();
    // A tab whose pupil was removed asks again, or starts afresh.
    place.seats = place.seats.filter(
      ({ tab, person }) => place.people.get(tab.working.value?.id) === person,
    );
    if (done % CHECK_EVERY === CHECK_EVERY - 1) {
      for (const each of places) {
        each.check();
      }
    }
  }
  return files.length;
}

test("nothing disappears or changes owner, and no answer is stored", () => {
  let saves = 0;
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    saves += play(seed * 7919);
  }
  expect(saves).toBeGreaterThan(SEEDS);
});

test("a work file of 1.1 gives up its answers, and is not merged with another's work unasked", () => {
  const text = readFileSync(join(rootFolder, "tests/fixtures/1.1/work.json"), "utf8");
  expect(text).toMatch(ANSWERS);
  const computer = new Computer();
  const tab = computer.open();
  const here = tab.working.value;
  tab.advance({ maze: 1 });
  const work = tab.readWorkFile(bytesOf(text));
  const { owner, rival } = tab.whoseIs(work, "Zoé");
  expect([owner.name, rival]).toEqual(["Zoé", here]);
  tab.openWorkFile(work, owner);
  expect(tab.progressOf(here)).toEqual({ maze: 1 });
  expect(tab.progress.value).toEqual(JSON.parse(text).reached);
  expect(tab.ownTasks().map(({ solution }) => solution)).toEqual([""]);
  expect(tab.toHandBack.value).toHaveLength(1);
  expect(spelt(JSON.stringify(computer.entries))).not.toMatch(ANSWERS);
  expect(spelt(tab.writeWorkFile(owner, new Date()))).not.toMatch(ANSWERS);
});

test("an old work file does not bring back an exercise that was corrected since", () => {
  const [home, school] = [new Computer().open(), new Computer().open()];
  const openCopy = (tab, edition) =>
    tab.addOwn(tab.copyOf(tab.taskNamed(tab.addOwn(exercise(edition)))));
  openCopy(home, "first");
  const file = JSON.parse(home.writeWorkFile({ id: "a", name: "Ana" }, new Date()));
  file.exercises[0].at -= 1000;
  openCopy(school, "second");
  const work = school.readWorkFile(bytesOf(JSON.stringify(file)));
  school.openWorkFile(work, work.pupil);
  expect(school.taskNamed(OWN).starter).toContain("edition second");
});
