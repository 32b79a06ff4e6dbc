// process.stdin, which the host layer makes on first use.

import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { processObject } from "./object.ts";

const STDIN = 0;

export function hostStdinIsTerminal(): boolean {
  return isTerminal(STDIN);
}

function makeStdin(): unknown {
  return namedExport("process/stdin.ts", "stdin");
}

defineMembers(processObject, { stdin: lazy(makeStdin) }, ASSIGNED_ATTRIBUTES);
