// The members of the RegExp constructor. Most are the legacy views of the latest match.

import { throwTypeError } from "../../core/errors.ts";
import { toText } from "../../core/operations.ts";
import { substring } from "../../core/strings.ts";
import { speciesSymbol } from "../../core/symbols.ts";
import { RegExpConstructor } from "./constructor.ts";
import { escapeForPattern } from "./escape.ts";
import { assignLatestInput, latestInput, latestMatch } from "./matches.ts";

function latestGroup(group: i32): string {
  const match = latestMatch();
  return group <= match.groupCount ? match.text(group) : "";
}

function lastGroup(): string {
  const match = latestMatch();
  return match.groupCount > 0 ? match.text(match.groupCount) : "";
}

function leftContext(): string {
  const match = latestMatch();
  return substring(match.subject, 0, match.start(0));
}

function rightContext(): string {
  const match = latestMatch();
  return substring(match.subject, match.end(0), match.subject.length);
}

defineMembers(RegExpConstructor, {
  get input(): unknown {
    return latestInput();
  },
  set input(value: unknown) {
    assignLatestInput(toText(value));
  },
  get $_(): unknown {
    return latestInput();
  },
  set $_(value: unknown) {
    assignLatestInput(toText(value));
  },
  get lastMatch(): unknown {
    return latestGroup(0);
  },
  set lastMatch(_ignored: unknown) {},
  get "$&"(): unknown {
    return latestGroup(0);
  },
  set "$&"(_ignored: unknown) {},
  get lastParen(): unknown {
    return lastGroup();
  },
  set lastParen(_ignored: unknown) {},
  get "$+"(): unknown {
    return lastGroup();
  },
  set "$+"(_ignored: unknown) {},
  get leftContext(): unknown {
    return leftContext();
  },
  set leftContext(_ignored: unknown) {},
  get "$`"(): unknown {
    return leftContext();
  },
  set "$`"(_ignored: unknown) {},
  get rightContext(): unknown {
    return rightContext();
  },
  set rightContext(_ignored: unknown) {},
  get "$'"(): unknown {
    return rightContext();
  },
  set "$'"(_ignored: unknown) {},
  get $1(): unknown {
    return latestGroup(1);
  },
  set $1(_ignored: unknown) {},
  get $2(): unknown {
    return latestGroup(2);
  },
  set $2(_ignored: unknown) {},
  get $3(): unknown {
    return latestGroup(3);
  },
  set $3(_ignored: unknown) {},
  get $4(): unknown {
    return latestGroup(4);
  },
  set $4(_ignored: unknown) {},
  get $5(): unknown {
    return latestGroup(5);
  },
  set $5(_ignored: unknown) {},
  get $6(): unknown {
    return latestGroup(6);
  },
  set $6(_ignored: unknown) {},
  get $7(): unknown {
    return latestGroup(7);
  },
  set $7(_ignored: unknown) {},
  get $8(): unknown {
    return latestGroup(8);
  },
  set $8(_ignored: unknown) {},
  get $9(): unknown {
    return latestGroup(9);
  },
  set $9(_ignored: unknown) {},
  escape(text: unknown): unknown {
    if (typeof text !== "string") throwTypeError("input argument must be a string");
    return escapeForPattern(text);
  },
  get [speciesSymbol](): unknown {
    return this;
  },
});
