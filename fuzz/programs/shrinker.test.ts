// The shrinker, against stand-ins for a compiler that fails on certain text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAVOURS } from "../grammar/flavours.ts";
import { Random } from "../random.ts";
import type { Failure } from "./batch.ts";
import { generateBatch } from "./campaign.ts";
import type { Program } from "./referee.ts";
import { shrink } from "./shrinker.ts";
import { render } from "./tree.ts";

const batch = await generateBatch(new Random(1), FLAVOURS.typed, 24);
const has = (program: Program, text: string) => render(program.tree).includes(text);
const culprit = batch.find((program) => has(program, " % "))!;
const failure = (kind: Failure["kind"], program?: Program) => ({ kind, program, detail: "" });

function assertShrunk(program: Program) {
  assert.ok(has(program, " % "));
  assert.ok(render(program.tree).length < 300, render(program.tree));
}

test("keeps only what a wrong output needs", async () => {
  const trial = async (programs: Program[]) =>
    programs.filter((each) => has(each, " % ")).map((each) => failure("output", each));
  const { program, neighbours } = await shrink(failure("output", culprit), batch, trial);
  assertShrunk(program);
  assert.deepEqual(neighbours, []);
});

test("keeps the neighbour that a crash needs", async () => {
  const needed = batch.findLast((program) => !has(program, " % "))!;
  const trial = async (programs: Program[]) =>
    programs
      .filter((each) => has(each, " % ") && programs.includes(needed))
      .map((each) => failure("crash", each));
  const { program, neighbours } = await shrink(failure("crash", culprit), batch, trial);
  assertShrunk(program);
  assert.deepEqual(neighbours, [needed]);
});

test("finds the program that breaks a build which names no place", async () => {
  const trial = async (programs: Program[]) =>
    programs.some((each) => has(each, " % ")) ? [failure("build")] : [];
  const { program, neighbours } = await shrink(failure("build"), batch, trial);
  assertShrunk(program);
  assert.deepEqual(neighbours, []);
});
