// One program under one variant: builds it, runs it and keeps the samples.

import { statSync } from "node:fs";
import { resetCache } from "./cache.ts";
import { Failure, run, runWatchingMemory } from "./processes.ts";
import { median, type Metric, type Outcome } from "./results.ts";
import type { Plan, Variant } from "./variants.ts";

export class Contestant {
  readonly variant: Variant;
  readonly plan: Plan;
  readonly #cache: string;
  readonly #samples = new Map<Metric, number[]>();
  #failure: string | undefined;

  constructor(variant: Variant, plan: Plan, cache: string) {
    this.variant = variant;
    this.plan = plan;
    this.#cache = cache;
  }

  /** A failure puts this contestant out, and lets the others go on. */
  attempt(step: (contestant: Contestant) => void): void {
    if (this.#failure) return;
    try {
      step(this);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#failure = error.message;
      console.error(`  ${this.variant.name} failed: ${error.message}`);
    }
  }

  /** Uses the user's own cache, which is quickest when the time does not matter. */
  build(): void {
    if (this.plan.build) run(this.plan.build);
  }

  timeBuild(): void {
    if (!this.plan.build) return;
    if (this.variant.isOurs) resetCache(this.#cache);
    const { milliseconds, bytes } = runWatchingMemory(this.plan.build, {
      NTS_CACHE_DIR: this.#cache,
    });
    this.#record("buildTime", milliseconds);
    this.#record("buildMemory", bytes);
  }

  /** Starts from the cache as the last timed build left it. */
  timeRebuild(): void {
    if (!this.plan.build) return;
    this.#record("rebuildTime", run(this.plan.build, { NTS_CACHE_DIR: this.#cache }).milliseconds);
  }

  /** Apart from the timed runs, so that they do not include the start of GNU time. */
  weigh(expected: string): void {
    const { output, bytes } = runWatchingMemory(this.plan.run);
    compare(output, expected);
    this.#record("memory", bytes);
    if (this.plan.executable) this.#record("size", statSync(this.plan.executable).size);
  }

  timeRun(expected: string): void {
    const { output, errors, milliseconds } = run(this.plan.run);
    compare(output, expected);
    this.#record("time", milliseconds);
    const pause = /^longest pause: (\S+) ms$/m.exec(errors);
    if (pause) this.#record("pause", Number(pause[1]));
  }

  check(expected: string): void {
    compare(run(this.plan.run).output, expected);
  }

  outcome(): Outcome {
    if (this.#failure) return { failure: this.#failure };
    return Object.fromEntries([...this.#samples].map(([metric, all]) => [metric, median(all)]));
  }

  #record(metric: Metric, value: number): void {
    this.#samples.set(metric, [...(this.#samples.get(metric) ?? []), value]);
  }
}

function compare(output: string, expected: string): void {
  if (output === expected) return;
  throw new Failure(`wrong output\nexpected: ${expected.trim()}\nprinted: ${output.trim()}`);
}
