// Sloppy mode, and the themes that change what the analysis knows of every program in the batch.
import type { Random } from "../random.ts";
import { type Theme, words } from "./theme.ts";

export const sloppy: Theme = {
  opening: `function #1(#2, #3) { /*function arguments 2=Number 3=Any*/ $statement* show(arguments[0]); $body }
    try { show(#1($number)); show(#1($number, $Any, 3)); } catch (error) { failed(error); } /*1:Fn*/`,
  defines: {},
  extends: {
    Fn: [
      "function (#1, #2) { /*function arguments 1=Number 2=Any*/ $body }",
      "function (#1 = 1) { /*function arguments 1=Number*/ $body }",
      "function () { /*function arguments*/ show(typeof this); $body }",
    ],
    Number: [
      "@arguments arguments.length",
      "@arguments arguments[0]",
      "@arguments @Fn.apply(1, arguments)",
    ],
    Any: ["@arguments arguments[$Index]"],
    Anys: ["@arguments [].slice.call(arguments)"],
    simple: [
      "@arguments arguments[$Index] = $Number;",
      "@arguments delete arguments[$Index];",
      "@arguments Object.defineProperty(arguments, 0, { value: $Number, writable: flip() });",
      "#1 = $Number; /*1=Number*/",
      "$String.length = 1;",
      "var #1 = $Number, #1; /*1=Number*/",
    ],
    compound: [
      "{ show(typeof #1); if (flip()) { function #1() { /*function*/ return $Number; } } show(typeof #1); }",
      "{ let #1 = $Number; with (flip() ? { #1: $Number } : {}) { /*1=Number*/ $statement* show(#1); } show(#1); }",
    ],
  },
};

const patches: Theme = {
  opening: "try { $patch } catch (error) { failed(error); }",
  defines: {
    holder: words("Object.prototype Array.prototype Number.prototype String.prototype"),
    inherited: words(`"a" "b" "c" "d" 1 3 8`),
    patch: [
      "Math.abs = (#1) => #1;",
      ...words(`Array.prototype.push Array.prototype.map Array.prototype.join Math.floor Math.max Object.keys
        Array.prototype[Symbol.iterator] Object.getPrototypeOf([].values()).next String.prototype.slice
        Map.prototype.set Set.prototype.add Promise.prototype.then Object.prototype.valueOf`).map(
        wrap,
      ),
      "Math.min = (#1, #2) => (/*arrow*/ $text);",
      "Array.prototype.pop = Array.prototype.shift;",
      "Array.prototype[Symbol.iterator] = Array.prototype.keys;",
      'Object.getPrototypeOf([].values()).return = () => (show("return"), {});',
      "$holder[$inherited] = $number;",
      "$holder[$inherited] = $text;",
      "delete $holder[$inherited];",
      "Object.defineProperty($holder, $inherited, { get: () => 5, set(#1) { show(#1); }, configurable: true });",
      "Object.defineProperty($holder, $inherited, { value: 6, configurable: true });",
      "Object.defineProperty(@Class, Symbol.hasInstance, { value: flip, configurable: true });",
      "Object.setPrototypeOf(@Numbers, [4, 5, 6, 7, 8]);",
      "@Numbers.constructor = { [Symbol.species]: Object };",
    ],
  },
  extends: {
    Any: ["$Number[$inherited]", "$String[$inherited]"],
    simple: ["$patch", "if (flip()) { $patch }"],
  },
};

/** With every patch somewhere in a batch, the analysis would have nothing left to get wrong. */
export function somePatches(random: Random): Theme {
  const chosen = Array.from({ length: 5 }, () => random.pick(patches.defines.patch));
  return {
    ...patches,
    defines: { ...patches.defines, patch: [patches.defines.patch[0], ...chosen] },
  };
}

function wrap(method: string): string {
  return `{ const #1 = ${method};
    ${method} = function (...#2) { show(#2.length); return Reflect.apply(#1, this, #2); }; }`;
}

export const reflection: Theme = {
  opening: "",
  defines: {
    trap: [
      "get(#1, #2, #3) { show(#2); return Reflect.get(#1, #2, #3); },",
      'get(#1, #2) { /*function -Thing*/ return #2 === "a" ? $Number : #1[#2]; },',
      "set(#1, #2, #3) { show(#2); #1[#2] = #3; return true; },",
      "has(#1, #2) { show(#2); return #2 in #1; },",
      "deleteProperty(#1, #2) { show(#2); return delete #1[#2]; },",
      "defineProperty(#1, #2, #3) { show(#2); return Reflect.defineProperty(#1, #2, #3); },",
      'ownKeys(#1) { show("ownKeys"); return Reflect.ownKeys(#1); },',
      'getPrototypeOf(#1) { show("getPrototypeOf"); return Reflect.getPrototypeOf(#1); },',
    ],
  },
  extends: {
    Thing: ["new Proxy($Thing, { $trap* })", "{ __proto__: new Proxy($Thing, { $trap* }) }"],
    Numbers: ["new Proxy($Numbers, { $trap* })"],
    Fn: ["new Proxy($Fn, { apply: (#1, #2, #3) => #1(#3[0] + 1, #3[1]) })"],
    Key: ["$String", "$Any", '"ab"[$Number & 1]'],
    Index: ['"" + ($Number & 3)'],
    simple: [
      'show(typeof $Thing[(flip() ? "constructor" : "toString") + $text]);',
      '@Thing["__proto" + "__"] = $Thing;',
      "{ const #1 = $Thing, #2 = @Thing; for (const #3 in #1) #2[#3] = #1[#3]; }",
      "show(JSON.parse('{\"a\":[1,2]}', (#1, #2) => (/*arrow 1:String*/ #1 ? $Any : #2)).a);",
    ],
  },
};
