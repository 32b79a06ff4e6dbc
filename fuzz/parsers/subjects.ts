import { Random } from "../random.ts";
import { dates } from "./dates.ts";
import type { Subject } from "./inputs.ts";
import { json } from "./json.ts";
import { numbers } from "./numbers.ts";
import { regexp } from "./regexp.ts";
import { urls } from "./urls.ts";

export const SUBJECTS = new Map<string, Subject>([
  ["regexp", regexp],
  ["json", json],
  ["numbers", numbers],
  ["dates", dates],
  ["urls", urls],
]);

/** Each case has a seed of its own, so that one that differs does not change those after it. */
export function caseText(subject: Subject, seed: number, index: number): string {
  return JSON.stringify(subject(new Random(new Random(seed).below(2 ** 32) + index)));
}
