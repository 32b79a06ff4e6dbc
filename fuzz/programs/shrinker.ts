import type { Failure } from "./batch.ts";
import { applyEdits, type Edit, editsOf } from "./edits.ts";
import { type Program, referee } from "./referee.ts";
import { render } from "./tree.ts";

/** How many candidates share one build. */
const WIDTH = 40;
/** A build that breaks stops at its first fault, so such a round gains only one edit. */
const MOST_ROUNDS = { output: 12, crash: 12, build: 40 };

/** Builds these programs together, runs them, and tells what fails. */
export type Trial = (programs: Program[]) => Promise<Failure[]>;

/** A program that fails, and those without which it does not. */
export interface Case {
  program: Program;
  neighbours: Program[];
}

export async function shrink(failure: Failure, batch: Program[], trial: Trial): Promise<Case> {
  const shrinker = new Shrinker(failure.kind, trial);
  let smallest = await shrinker.isolate(failure.program, batch);
  for (let round = 0; round < MOST_ROUNDS[failure.kind]; round++) {
    const smaller = await shrinker.improve(smallest);
    if (smaller === undefined) break;
    smallest = smaller;
  }
  return smallest;
}

class Shrinker {
  readonly #kind: Failure["kind"];
  readonly #trial: Trial;
  /** The edits that were of no use, by their text, so that each round gets to new ones. */
  readonly #tried = new Set<string>();

  constructor(kind: Failure["kind"], trial: Trial) {
    this.#kind = kind;
    this.#trial = trial;
  }

  /** The analysis sees a batch as one program, so a failure may need other members of it. */
  async isolate(culprit: Program | undefined, batch: Program[]): Promise<Case> {
    if (culprit === undefined) {
      const breaks = async (programs: Program[]) => (await this.#failures(programs)).length > 0;
      const [program, ...neighbours] = await fewest(batch, breaks);
      return { program, neighbours };
    }
    const failsAmong = (neighbours: Program[]) => this.#fails({ program: culprit, neighbours });
    const others = batch.filter((program) => program !== culprit);
    return {
      program: culprit,
      neighbours: (await failsAmong([])) ? [] : await fewest(others, failsAmong),
    };
  }

  /** Tries many edits at once, and then together. Gives nothing when none is left to try. */
  async improve(current: Case): Promise<Case | undefined> {
    const singles = await this.#candidates(current.program);
    if (singles.size === 0) return undefined;
    const good = await this.#failing([...singles.keys()], current.neighbours);
    const edits = good.flatMap((program) => singles.get(program) ?? []);
    const useless = [...singles.values()].filter((edit) => !edits.includes(edit));
    if (this.#kind !== "build" || edits.length === 0) this.#giveUp(useless);
    const merged = await this.#failing(
      await accumulate(current.program, edits),
      current.neighbours,
    );
    // Candidates affect one another's facts, so the choice must be seen to fail without the rest.
    for (const program of [...merged.slice(-1), ...good.slice(0, 1)]) {
      if (await this.#fails({ ...current, program })) return { ...current, program };
    }
    this.#giveUp(edits.slice(0, 1));
    return current;
  }

  #giveUp(edits: Edit[]): void {
    for (const edit of edits) this.#tried.add(textOf(edit));
  }

  async #candidates(program: Program): Promise<Map<Program, Edit>> {
    const candidates = new Map<Program, Edit>();
    for (const edit of editsOf(program.tree)) {
      if (this.#tried.has(textOf(edit))) continue;
      const candidate = await referee(applyEdits(program.tree, [edit]), program.flavour);
      if (typeof candidate === "string") continue;
      if (candidates.set(candidate, edit).size === WIDTH) break;
    }
    return candidates;
  }

  /** Those that still fail, in order. A build that breaks shows only one of them. */
  async #failing(candidates: Program[], neighbours: Program[]): Promise<Program[]> {
    if (candidates.length === 0) return [];
    const failures = await this.#failures([...candidates, ...neighbours]);
    if (failures.some((failure) => failure.program === undefined)) {
      if (candidates.length === 1) return candidates;
      const half = candidates.length >> 1;
      const early = await this.#failing(candidates.slice(0, half), neighbours);
      return early.length > 0 ? early : this.#failing(candidates.slice(half), neighbours);
    }
    return candidates.filter((candidate) => failures.some(({ program }) => program === candidate));
  }

  async #fails({ program, neighbours }: Case): Promise<boolean> {
    return (await this.#failing([program], neighbours)).length > 0;
  }

  async #failures(programs: Program[]): Promise<Failure[]> {
    return (await this.#trial(programs)).filter((failure) => failure.kind === this.#kind);
  }
}

function textOf(edit: Edit): string {
  return `${render(edit.node)} to ${render(edit.replacement)}`;
}

/** The program with the first two edits, the first three and so on, passing over those that break it. */
async function accumulate(original: Program, edits: Edit[]): Promise<Program[]> {
  const taken = edits.slice(0, 1);
  const programs: Program[] = [];
  for (const edit of edits.slice(1)) {
    const program = await referee(applyEdits(original.tree, [...taken, edit]), original.flavour);
    if (typeof program === "string" || program.source === programs.at(-1)?.source) continue;
    taken.push(edit);
    programs.push(program);
  }
  return programs;
}

/** Drops ever smaller runs of the programs, as long as what is left passes the test. */
async function fewest(
  programs: Program[],
  suffice: (programs: Program[]) => Promise<boolean>,
): Promise<Program[]> {
  let kept = programs;
  for (let run = Math.ceil(kept.length / 2); run > 0; run = run > 1 ? Math.ceil(run / 2) : 0) {
    for (let start = 0; start < kept.length && kept.length > 1;) {
      const rest = kept.toSpliced(start, run);
      if (rest.length > 0 && (await suffice(rest))) kept = rest;
      else start += run;
    }
  }
  return kept;
}
