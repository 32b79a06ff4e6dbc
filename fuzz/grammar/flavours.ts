import type { Random } from "../random.ts";
import { arrays, maps, typedArrays } from "./collections.ts";
import { closures, exceptions, generators, jumps, promises } from "./control.ts";
import { reflection, sloppy, somePatches } from "./dynamic.ts";
import { builtins } from "./library.ts";
import { classes, escapes, objects, reshaping } from "./objects.ts";
import { type Theme, words } from "./theme.ts";
import { bigints, coercions, lies, narrowing, ranges, strings } from "./values.ts";

/** What the programs of one batch have in common. */
export interface Flavour {
  /** Chooses those that each program of a batch has, besides a few of the subjects. */
  themes: (random: Random) => Theme[];
  extension: ".ts" | ".cjs";
  /** Whether the batch would test too little if the compiler fell back on its coarse analysis. */
  mustStayPrecise: boolean;
}

/** Themes that are taken together, each after those that it builds on. */
export const SUBJECTS: Theme[][] = [
  [ranges],
  [ranges],
  [narrowing],
  [strings],
  [bigints],
  [coercions],
  [lies],
  [lies],
  [jumps],
  [exceptions],
  [closures],
  [generators],
  [promises],
  [objects],
  [objects, classes],
  [objects, classes],
  [objects, reshaping],
  [objects, classes, reshaping],
  [objects, arrays, reshaping],
  [arrays],
  [arrays],
  [typedArrays],
  [maps],
];

export const FLAVOURS: Record<string, Flavour> = {
  typed: { themes: () => [], extension: ".ts", mustStayPrecise: true },
  sloppy: { themes: () => [sloppy], extension: ".cjs", mustStayPrecise: true },
  library: { themes: () => [arrays, builtins], extension: ".ts", mustStayPrecise: false },
  escaping: { themes: () => [escapes, objects], extension: ".ts", mustStayPrecise: false },
  patched: {
    themes: (random) => [arrays, somePatches(random)],
    extension: ".ts",
    mustStayPrecise: false,
  },
  reflective: { themes: () => [objects, reflection], extension: ".ts", mustStayPrecise: false },
};

/** The flavours of successive batches. */
export const ROTATION = words(`typed sloppy typed patched library typed
  escaping typed typed reflective typed library`);
