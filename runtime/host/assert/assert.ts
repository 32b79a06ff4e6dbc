// The functions `assert` and `assert.strict`, each with all the assertions as its properties.

import { missingFunction } from "../missing.ts";
import { AssertionError } from "./error.ts";
import { throws, rejects, doesNotThrow, doesNotReject } from "./exceptions.ts";
import {
  checkTruth,
  fail,
  equal,
  notEqual,
  deepEqual,
  notDeepEqual,
  deepStrictEqual,
  notDeepStrictEqual,
  strictEqual,
  notStrictEqual,
  partialDeepStrictEqual,
  match,
  doesNotMatch,
  ifError,
  ok,
} from "./values.ts";

export const CallTracker = missingFunction("assert.CallTracker", "count the calls yourself");
export const Assert = missingFunction("assert.Assert", "use the module's own functions");

export function strict(...args: unknown[]): void {
  checkTruth(args.length, args[0], args[1]);
}

type Members = Record<string, unknown>;

function addAssertions(target: Members): Members {
  target.AssertionError = AssertionError;
  target.CallTracker = CallTracker;
  target.ok = ok;
  target.fail = fail;
  target.equal = equal;
  target.notEqual = notEqual;
  target.deepEqual = deepEqual;
  target.notDeepEqual = notDeepEqual;
  target.deepStrictEqual = deepStrictEqual;
  target.notDeepStrictEqual = notDeepStrictEqual;
  target.strictEqual = strictEqual;
  target.notStrictEqual = notStrictEqual;
  target.partialDeepStrictEqual = partialDeepStrictEqual;
  target.match = match;
  target.doesNotMatch = doesNotMatch;
  target.throws = throws;
  target.rejects = rejects;
  target.doesNotThrow = doesNotThrow;
  target.doesNotReject = doesNotReject;
  target.ifError = ifError;
  target.strict = strict;
  target.Assert = Assert;
  return target;
}

export const assert = addAssertions(ok as unknown as Members);

const strictMembers = addAssertions(strict as unknown as Members);
strictMembers.equal = strictEqual;
strictMembers.notEqual = notStrictEqual;
strictMembers.deepEqual = deepStrictEqual;
strictMembers.notDeepEqual = notDeepStrictEqual;
