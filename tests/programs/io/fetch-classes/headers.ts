import { report } from "./kit.ts";

const MIXED = [
  ["B", "1"],
  ["a", " 2\t"],
  ["b", "3"],
  ["Cookie", "a"],
  ["cookie", "b"],
  ["Set-Cookie", "y, z"],
  ["set-cookie", "x"],
  ["1", "é"],
];

function changed(change) {
  const headers = new Headers(MIXED);
  change(headers);
  return [JSON.stringify([...headers]), headers.getSetCookie()];
}

export async function testHeaders() {
  await report({
    members: () => Object.keys(Headers.prototype).join(),
    printed: () => [new Headers(MIXED), new Headers(), { a: { b: new Headers({ a: 1 }) } }],
    sorted: () => changed(() => {}),
    set: () => changed((headers) => headers.set("SET-COOKIE", "only")),
    delete: () => changed((headers) => headers.delete("set-Cookie")),
    append: () => changed((headers) => headers.append("A", "")),
    lookUp: () => ["B", "set-cookie", "absent"].map((name) => new Headers(MIXED).get(name)),
    has: () => [new Headers(MIXED).has("COOKIE"), new Headers().has("constructor")],
    parts: () => [[...new Headers(MIXED).keys()].join(), [...new Headers(MIXED).values()].join()],
    iterator: () => [new Headers().keys(), [...new Headers(MIXED).keys().take(2)]],
    fromMap: () => new Headers(new Map([["a", null]])),
    oddName: () => [...new Headers([["__proto__", "1"]])],
    copy() {
      const original = new Headers(MIXED);
      const copy = new Headers(original);
      copy.append("set-cookie", "more");
      return [copy, original.getSetCookie()];
    },
    changedWhileIterating() {
      const headers = new Headers({ b: "1", d: "2" });
      const seen = [];
      headers.forEach((value, name, owner) => {
        seen.push(name + value);
        if (name === "b") owner.set("c", "3");
      });
      return seen;
    },
    heirWithItsOwnIterator() {
      class Fixed extends Headers {
        *[Symbol.iterator]() {
          yield ["made", "up"];
        }
      }
      return new Headers(new Fixed({ hidden: "1" }));
    },
    fromNull: () => new Headers(null),
    fromText: () => new Headers("a"),
    notAPair: () => new Headers(["ab"]),
    shortPair: () => new Headers([["a"]]),
    symbolKey: () => new Headers({ [Symbol("a")]: 1 }),
    symbolValue: () => new Headers({ a: Symbol() }),
    symbolInPair: () => new Headers([["a", Symbol()]]),
    spaceInName: () => new Headers({ "a b": 1 }),
    emptyName: () => new Headers().has(""),
    lineInValue: () => new Headers({ a: "x\r\nb: y" }),
    nulInValue: () => new Headers().set("a", " x\0 "),
    wideValue: () => new Headers({ a: "x€" }),
    noArguments: () => new Headers().get(),
    oneArgument: () => new Headers().append("a"),
    badVisitor: () => new Headers().forEach(1),
    badReceiver: () => Headers.prototype.get.call({}, "a"),
    foreignIterator: () => new Headers().keys().next.call(new FormData().keys()),
  });
}
