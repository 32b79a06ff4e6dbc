// What generated code calls in a program that uses Java, or that Java embeds.

import { answerForApi } from "./api.ts";
import { dispatch, extendEntries, failure, type Members } from "./entries.ts";
import { ask, FAILED, IS_BUSY, type Neutral, STARTED, WAIT } from "./protocol.ts";
import { toJava } from "./values.ts";

export { javaClassNamed } from "./classes.ts";
export { defineHeir, defineImplementation } from "./heirs.ts";
export { lackField, preferOverloads } from "./members.ts";

declare function hostAttachJava(dispatch: (entry: number, operands: Neutral[]) => Neutral): void;
declare function hostAttachForeignCalls(
  isBusy: () => unknown,
  wait: (milliseconds: number) => unknown,
): void;
declare function hostStartClock(): void;

/** Nothing tells us when a thread ends, so a wait is cut into pieces. */
const LONGEST_WAIT = 50;

export function linkJava(read: Members["read"], write: Members["write"]): void {
  const members = { read, write };
  hostAttachJava((entry, operands) => dispatch(members, entry, operands));
}

export function serveApi(): void {
  extendEntries(answerForApi);
}

/** For a program that runs its own event loop. */
export function serveJava(): void {
  hostAttachForeignCalls(
    () => ask(IS_BUSY),
    (milliseconds) => ask(WAIT, Math.min(milliseconds, LONGEST_WAIT)),
  );
}

/** Evaluates the modules of a program whose loop Java turns, and hands Java what the entry exports. */
export function embedInJava(
  main: () => Promise<unknown> | undefined,
  exports: () => unknown,
): void {
  const start = () => ask(STARTED, toJava(exports()));
  const fail = (thrown: unknown) => ask(FAILED, failure(thrown));
  hostStartClock();
  try {
    const evaluation = main();
    if (evaluation === undefined) start();
    else void evaluation.then(start, fail);
  } catch (thrown) {
    fail(thrown);
  }
}
