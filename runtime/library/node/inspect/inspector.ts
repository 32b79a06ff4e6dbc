// The options and the state of one inspection.

import {
  get,
  getIfEnumerable,
  isCallable,
  isObject,
  toBoolean,
  toNumber,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { List } from "../../support/list.ts";
import { Layout } from "./layout.ts";
import { stylize } from "./styles.ts";

/** Node stops going deeper once the objects at one level have made this much text. */
const MOST_TEXT_PER_LEVEL = 134217728;

/** `inspect.defaultOptions`, once the program has it and may have changed it. */
let changeableDefaults: JsObject | null = null;

export function defaultInspectOptions(): JsObject {
  if (changeableDefaults !== null) return changeableDefaults;
  const options = objectLiteral({
    showHidden: false,
    depth: 2,
    colors: false,
    customInspect: true,
    showProxy: false,
    maxArrayLength: 100,
    maxStringLength: 10000,
    breakLength: 80,
    compact: 3,
    sorted: false,
    getters: false,
    numericSeparator: false,
  });
  changeableDefaults = options;
  return options;
}

export class Inspector {
  layout: Layout = new Layout();
  /** Infinity for the option's null. */
  depth: number = 2;
  showHidden: boolean = false;
  showProxy: boolean = false;
  customInspect: boolean = true;
  maxArrayLength: number = 100;
  maxStringLength: number = 10000;
  numericSeparator: boolean = false;
  /** A boolean, or the function that compares entries. */
  sorted: unknown = false;
  /** Which getters are called: those with no setter, and those with one. */
  callsLoneGetters: boolean = false;
  callsPairedGetters: boolean = false;

  /** The objects being printed, outermost first. */
  ancestors: List<JsObject> = new List<JsObject>();
  /** The objects that turned out to contain themselves, in the order of their numbers. */
  circular: List<JsObject> = new List<JsObject>();
  /** The level of the object that was entered last. */
  latestLevel: i32 = 0;
  textByLevel: List<number> = new List<number>();

  constructor(colors: boolean) {
    if (changeableDefaults !== null) readInspectOptions(this, changeableDefaults);
    if (colors) this.layout.colors = true;
  }

  style(text: string, style: i32): string {
    return stylize(text, style, this.layout.colors);
  }

  indent(columns: i32): void {
    this.layout.indentation += columns;
  }

  countText(level: i32, length: i32): void {
    while (this.textByLevel.length <= level) this.textByLevel.push(0);
    const total = this.textByLevel.get(level) + length;
    this.textByLevel.set(level, total);
    if (total > MOST_TEXT_PER_LEVEL) this.depth = -1;
  }
}

function flagOption(options: JsObject, name: string, fallback: boolean): boolean {
  const value = getIfEnumerable(options, name);
  return value === HOLE ? fallback : toBoolean(value);
}

function limitOption(options: JsObject, name: string, fallback: number): number {
  const value = getIfEnumerable(options, name);
  if (value === HOLE) return fallback;
  return value === null || value === undefined ? Infinity : toNumber(value);
}

/** Takes the options that a program passed, as to `console.dir`. */
export function readInspectOptions(inspector: Inspector, options: unknown): void {
  if (!isObject(options)) return;
  const layout = inspector.layout;
  inspector.showHidden = flagOption(options, "showHidden", inspector.showHidden);
  inspector.depth = limitOption(options, "depth", inspector.depth);
  layout.colors = flagOption(options, "colors", layout.colors);
  inspector.customInspect = flagOption(options, "customInspect", inspector.customInspect);
  inspector.showProxy = flagOption(options, "showProxy", inspector.showProxy);
  inspector.maxArrayLength = limitOption(options, "maxArrayLength", inspector.maxArrayLength);
  inspector.maxStringLength = limitOption(options, "maxStringLength", inspector.maxStringLength);
  layout.breakLength = limitOption(options, "breakLength", layout.breakLength);
  const sorted = getIfEnumerable(options, "sorted");
  if (sorted !== HOLE) inspector.sorted = isCallable(sorted) ? sorted : toBoolean(sorted);
  inspector.numericSeparator = flagOption(options, "numericSeparator", inspector.numericSeparator);
  const compact = getIfEnumerable(options, "compact");
  if (compact !== HOLE) layout.dense = compact === true;
  if (compact !== HOLE && compact !== true) layout.compact = toNumber(compact);
  const getters = get(options, "getters");
  if (getters === undefined) return;
  inspector.callsLoneGetters = getters === true || getters === "get";
  inspector.callsPairedGetters = getters === true || getters === "set";
}
