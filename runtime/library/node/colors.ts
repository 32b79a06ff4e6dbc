// Whether a stream is given colours, decided from the environment as Node decides it.

import { asciiLowerCase, isOneOf, textHasAt, textIncludes } from "../support/text.ts";
import { isWindows } from "./platform.ts";
import { environmentVariable } from "./process/variables.ts";

// In bits.
const MONOCHROME = 1;
const BASIC = 4;
const INDEXED = 8;
const TRUE_COLOR = 24;

const TRUE_COLOR_TERMINALS = " mosh rxvt-unicode-24bit terminator xterm-kitty ";
const BASIC_TERMINALS =
  " eterm cons25 console cygwin dtterm gnome hurd jfbterm konsole kterm mlterm putty st ";
const BASIC_TERMINAL_PARTS = slotsOf<string>(["ansi", "color", "linux", "direct"]);
const BASIC_TERMINAL_STARTS = slotsOf<string>([
  "rxvt",
  "screen",
  "xterm",
  "vt100",
  "vt220",
  "con80x",
]);
const TRUE_COLOR_SERVICES = slotsOf<string>(["CIRCLECI", "GITEA_ACTIONS", "GITHUB_ACTIONS"]);
const INDEXED_SERVICES = slotsOf<string>(["APPVEYOR", "BUILDKITE", "DRONE", "GITLAB_CI", "TRAVIS"]);

function isDefined(name: string): boolean {
  return environmentVariable(name) !== null;
}

function valueOf(name: string): string {
  const value = environmentVariable(name);
  return value === null ? "" : value;
}

function anyDefined(names: Slots<string>): boolean {
  for (let i = 0; i < names.length; i++) if (isDefined(names[i])) return true;
  return false;
}

function forcedDepth(level: string): i32 {
  if (level === "" || level === "1" || level === "true") return BASIC;
  if (level === "2") return INDEXED;
  return level === "3" ? TRUE_COLOR : MONOCHROME;
}

function serviceDepth(): i32 {
  if (anyDefined(TRUE_COLOR_SERVICES)) return TRUE_COLOR;
  return anyDefined(INDEXED_SERVICES) || valueOf("CI_NAME") === "codeship" ? INDEXED : MONOCHROME;
}

function terminalDepth(terminal: string): i32 {
  if (textIncludes(terminal, "truecolor")) return TRUE_COLOR;
  if (textHasAt(terminal, "xterm-256", 0)) return INDEXED;
  const name = asciiLowerCase(terminal);
  if (isOneOf(name, TRUE_COLOR_TERMINALS)) return TRUE_COLOR;
  if (isOneOf(name, BASIC_TERMINALS)) return BASIC;
  for (let i = 0; i < BASIC_TERMINAL_PARTS.length; i++) {
    if (textIncludes(name, BASIC_TERMINAL_PARTS[i])) return BASIC;
  }
  for (let i = 0; i < BASIC_TERMINAL_STARTS.length; i++) {
    if (textHasAt(name, BASIC_TERMINAL_STARTS[i], 0)) return BASIC;
  }
  return valueOf("COLORTERM") === "" ? MONOCHROME : BASIC;
}

/** How many bits of colour a terminal is taken to show. @shared */
export function colorDepth(): i32 {
  if (isDefined("FORCE_COLOR")) return forcedDepth(valueOf("FORCE_COLOR"));
  if (valueOf("NO_COLOR") !== "" || valueOf("NODE_DISABLE_COLORS") !== "") return MONOCHROME;
  if (valueOf("TERM") === "dumb") return MONOCHROME;
  if (isWindows() || valueOf("TMUX") !== "") return TRUE_COLOR;
  if (isDefined("TF_BUILD") && isDefined("AGENT_NAME")) return BASIC;
  if (isDefined("CI")) return serviceDepth();
  if (isDefined("TEAMCITY_VERSION")) return BASIC;
  const program = valueOf("TERM_PROGRAM");
  if (program === "iTerm.app" || program === "Apple_Terminal") return INDEXED;
  if (program === "HyperTerm" || program === "MacTerm") return TRUE_COLOR;
  if (isOneOf(valueOf("COLORTERM"), " truecolor 24bit ")) return TRUE_COLOR;
  return terminalDepth(valueOf("TERM"));
}

/** For text that goes into a string. */
export const NO_STREAM_DESCRIPTOR = -1;

// One bit for each descriptor.
let decided: i32 = 0;
let colored: i32 = 0;

export function forgetColorChoice(): void {
  decided = 0;
  colored = 0;
}

/** @shared */
export function usesColors(descriptor: i32): boolean {
  if (descriptor === NO_STREAM_DESCRIPTOR) return false;
  const bit = 1 << descriptor;
  if ((decided & bit) === 0) {
    decided |= bit;
    const wanted = isDefined("FORCE_COLOR") || isTerminal(descriptor);
    if (wanted && colorDepth() > MONOCHROME) colored |= bit;
  }
  return (colored & bit) !== 0;
}
