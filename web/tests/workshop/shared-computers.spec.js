// Pupils come and go on two computers at random, against a model in which nothing disappears or
// changes owner. Each line of code, tick, report and partner names the pupil whose it is.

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

/** The content of each of the pupil's reports, by exercise. */
async function reportsOf(tab, pupil) {
  const reports = await Promise.all(
    tab.reportNotes(pupil).map((note) => tab.reportOf(pupil, note)),
  );
  return Object.fromEntries(reports.map(({ id, base64 }) => [id, atob(base64)]));
}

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

  /** Every open tab says this of the pupil's file. */
  expectFiling({ id }, filing) {
    for (const { tab } of this.seats) {
      expect(tab.filingOf(tab.pupilOf(id))).toBe(filing);
    }
  }

  /** What a new tab finds for each person. */
  async check() {
    const tab = this.computer.open();
    const found = new Map(Object.keys(PEOPLE).map((person) => [person, new Set()]));
    for (const pupil of tab.pupils()) {
      const things = [...linesOf(tab, pupil), ...Object.keys(tab.progressOf(pupil))];
      const reports = Object.values(await reportsOf(tab, pupil));
      for (const thing of [...reports, pupil.partner ?? []].flat()) {
        expect(thing.split("-")[0]).toBe(this.people.get(pupil.id));
      }
      for (const thing of things) {
        found.get(this.people.get(pupil.id)).add(thing);
      }
    }
    expect(this.computer.bulky.size).toBe(tab.pupils().flatMap(tab.reportNotes).length);
    this.computer.close(tab);
    expect(found).toEqual(this.owed);
    expect(spelt(JSON.stringify(this.computer.entries))).not.toMatch(ANSWERS);
  }
}

async function play(seed) {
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
      const id = pick(EXERCISES);
      const keeper = tab.codeOf(tab.working.value, id);
      const text = `${keeper.held.value?.data.files[0].text ?? ""}${workOf(place, person, "line")}\n`;
      keeper.change({ files: [{ path: "a.py", text }] });
      expect(tab.filingOf(tab.working.value, id)).toBe("unsaved");
    },
    startAgain(_, { tab }) {
      tab.codeOf(tab.working.value, pick(EXERCISES)).begin({ files: [{ path: "a.py", text: "" }] });
    },
    tick(place, { tab, person }) {
      tab.advance({ [workOf(place, person, "tick")]: 1 });
      place.expectFiling(tab.working.value, "unsaved");
    },
    async report(place, { tab, person }) {
      count += 1;
      const report = {
        id: pick(EXERCISES),
        name: "cr.pdf",
        base64: btoa(`${person}-pdf-${count}`),
      };
      await tab.keepReport(tab.working.value, report);
      place.expectFiling(tab.working.value, "unsaved");
    },
    pair(_, { tab, person }) {
      count += 1;
      if (tab.working.value.name) {
        tab.workAs({ ...tab.working.value, partner: pick([`${person}-mate-${count}`, undefined]) });
        expect(tab.working.value.partner && tab.filingOf(tab.working.value)).not.toBe("saved");
      }
    },
    reload(place, seat) {
      const before = seat.tab.working.value;
      const filing = seat.tab.filingOf(before);
      seat.tab = place.computer.open(seat.tab);
      if (before.name || seat.tab.hasWork(before)) {
        expect(seat.tab.working.value).toEqual(before);
        expect(seat.tab.filingOf(before)).toBe(filing);
      } else {
        place.computer.close(seat.tab);
        place.seats = place.seats.filter((other) => other !== seat);
      }
    },
    async save(place, { tab, person }) {
      const pupil = tab.working.value;
      if (pupil.name) {
        const { text } = await tab.writeWorkFile(pupil, new Date());
        place.expectFiling(pupil, "saved");
        expect(spelt(text)).not.toMatch(ANSWERS);
        const things = [...linesOf(tab, pupil), ...Object.keys(tab.progress.value)];
        const reports = await reportsOf(tab, pupil);
        files.push({ person, text, things, reports, partner: pupil.partner });
      }
    },
    /** Whoever sits there opens anybody's file, and answers truly if asked whose it is. */
    async openFile(place, seat) {
      const { person, text, things, reports, partner } = pick(files) ?? {};
      if (text) {
        const work = seat.tab.readWorkFile(bytesOf(text));
        const { owner, rival } = seat.tab.whoseIs(work, "file");
        const chosen = rival && place.people.get(rival.id) === person ? rival : owner;
        expect(place.people.get(chosen.id) ?? person).toBe(person);
        const isNew = !seat.tab.hasWork(chosen);
        const before = await reportsOf(seat.tab, chosen);
        const { stayed } = seat.tab.openWorkFile(work, chosen);
        const after = await reportsOf(seat.tab, chosen);
        // A report gives way only if a file holds it, and the pupil is told of each that does not.
        const inFiles = files.flatMap((file) => Object.values(file.reports));
        expect([...inFiles, ...Object.values(after)]).toEqual(
          expect.arrayContaining(Object.values(before)),
        );
        expect(Object.keys(reports).filter((id) => after[id] !== reports[id])).toEqual(
          stayed.map(() => expect.any(String)),
        );
        expect(seat.tab.working.value.partner).toBe(partner);
        if (isNew) {
          place.expectFiling(chosen, "saved");
        }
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
    await actions[seat ? pick(weighted) : "arrive"](place, seat);
    place.computer.settle();
    // A tab whose pupil was removed asks again, or starts afresh.
    place.seats = place.seats.filter(
      ({ tab, person }) => place.people.get(tab.working.value?.id) === person,
    );
    if (done % CHECK_EVERY === CHECK_EVERY - 1) {
      for (const each of places) {
        await each.check();
      }
    }
  }
  return files.length;
}

test("nothing disappears or changes owner, and no answer is stored", async () => {
  let saves = 0;
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    saves += await play(seed * 7919);
  }
  expect(saves).toBeGreaterThan(SEEDS);
});

test("a work file of 1.1 gives up its answers, and is not merged with another's work unasked", async () => {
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
  expect(tab.filingOf(owner)).toBe("saved");
  expect(tab.progressOf(here)).toEqual({ maze: 1 });
  expect(tab.progress.value).toEqual(JSON.parse(text).reached);
  expect(tab.ownTasks().map(({ solution }) => solution)).toEqual([""]);
  expect(tab.toHandBack.value).toHaveLength(1);
  expect(spelt(JSON.stringify(computer.entries))).not.toMatch(ANSWERS);
  expect(spelt((await tab.writeWorkFile(owner, new Date())).text)).not.toMatch(ANSWERS);
});

test("an old work file does not bring back an exercise that was corrected since", async () => {
  const [home, school] = [new Computer().open(), new Computer().open()];
  const openCopy = (tab, edition) =>
    tab.addOwn(tab.copyOf(tab.taskNamed(tab.addOwn(exercise(edition)))));
  openCopy(home, "first");
  const file = JSON.parse((await home.writeWorkFile({ id: "a", name: "Ana" }, new Date())).text);
  file.exercises[0].at -= 1000;
  openCopy(school, "second");
  const work = school.readWorkFile(bytesOf(JSON.stringify(file)));
  school.openWorkFile(work, work.pupil);
  expect(school.taskNamed(OWN).starter).toContain("edition second");
});

test("a file replaces the code and data that an earlier one holds, and tells of the rest", async () => {
  const [home, school] = [new Computer().open(), new Computer().open()];
  const ana = { id: "a", name: "Ana" };
  const work = (tab, text) => {
    tab.workAs(ana);
    tab.codeOf(ana, "maze").change({ files: [{ path: "a.py", text }] });
    tab.besideOf(ana, "cheese").change({ files: { "scores.txt": btoa(text) } });
  };
  const save = async (tab, day) => (await tab.writeWorkFile(ana, new Date(2027, 0, day))).text;
  const open = (tab, text) => tab.openWorkFile(tab.readWorkFile(bytesOf(text)), ana);
  const scores = (tab) => atob(tab.allBeside(ana)[0].files["scores.txt"]);
  work(school, "monday");
  const monday = await save(school, 4);
  open(home, monday);
  work(home, "tuesday");
  const tuesday = await save(home, 5);
  expect(open(school, tuesday)).toEqual({ displaced: [], stayed: [] });
  expect([scores(school), school.filingOf(ana)]).toEqual(["tuesday", "saved"]);
  expect(open(home, monday)).toEqual({ displaced: ["maze"], stayed: ["scores.txt"] });
  work(school, "wednesday");
  expect(open(school, tuesday)).toEqual({ displaced: ["maze"], stayed: ["scores.txt"] });
  expect([scores(school), school.filingOf(ana)]).toEqual(["wednesday", "unsaved"]);
});

test("the code that a tab shows is the one that its file hands in", async () => {
  const computer = new Computer();
  const ana = { id: "a", name: "Ana" };
  const [desk, other] = [computer.open(), computer.open()];
  const draft = (text) => ({ files: [{ path: "a.py", text }] });
  desk.codeOf(ana, "maze").change(draft("shown"));
  other.codeOf(ana, "maze").begin(draft("elsewhere"));
  computer.settle();
  desk.makeCurrent(ana, "maze");
  const { code } = JSON.parse((await desk.writeWorkFile(ana, new Date())).text);
  expect(code.map(({ files }) => files[0].text)).toEqual(["elsewhere", "shown"]);
  expect([desk, other].map((tab) => tab.filingOf(ana, "maze"))).toEqual(["saved", "unsaved"]);
});
