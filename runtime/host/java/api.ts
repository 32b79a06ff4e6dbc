// What only the generated API of a library asks of the program.

import { failure, type Members } from "./entries.ts";
import { ask, Entry, type Neutral, RUN } from "./protocol.ts";
import { allFromJava, allToJava, fromJava, toJava } from "./values.ts";

export function answerForApi(
  members: Members,
  entry: number,
  [first, second, third]: Neutral[],
): Neutral {
  switch (entry) {
    case Entry.GET:
      return toJava(members.read(fromJava(first), second as string));
    case Entry.SET:
      members.write(fromJava(first), second as string, fromJava(third));
      return undefined;
    case Entry.CONSTRUCT:
      return toJava(
        new (fromJava(first) as new (...args: unknown[]) => unknown)(
          ...allFromJava(second as Neutral[]),
        ),
      );
    case Entry.ENTRIES:
      return entriesOf(fromJava(first) as object);
    case Entry.MAKE_OBJECT:
      return toJava(makeObject(first as Neutral[]));
    case Entry.MAKE_FUNCTION:
      return toJava((...args: unknown[]) => fromJava(ask(RUN, first, allToJava(args))));
    default:
      void Promise.resolve(fromJava(first)).then(
        (value) => ask(RUN, second, [[toJava(value)]]),
        (reason) => ask(RUN, second, [failure(reason)]),
      );
      return undefined;
  }
}

function entriesOf(object: object): Neutral[] {
  const pairs: Neutral[] = [];
  for (const [name, value] of Object.entries(object)) pairs.push(name, toJava(value));
  return pairs;
}

function makeObject(pairs: Neutral[]): object {
  const entries: [string, unknown][] = [];
  for (let i = 0; i < pairs.length; i += 2) {
    if (pairs[i + 1] !== undefined) entries.push([String(pairs[i]), fromJava(pairs[i + 1])]);
  }
  return Object.fromEntries(entries);
}
