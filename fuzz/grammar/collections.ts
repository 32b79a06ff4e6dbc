// Themes about arrays, typed arrays, Map and Set.
import { type Theme, words } from "./theme.ts";

// A loop's body may add to what it runs over.
const BOUNDED = "if (++#9 > 5) break;";

export const arrays: Theme = {
  opening: "const #1: number[] = $Numbers; let #2: any[] = $Anys; /*1:Numbers 2=Anys*/",
  defines: {
    visitor: [
      "(#1: number) => (/*arrow 1:Number*/ $Number)",
      "(#1: number, #2: number) => { /*arrow 1:Number 2:Number 2:Index*/ $body }",
    ],
    Numbers: [
      "[$number, $number, $number]",
      "[$Number, $Number]",
      "[]",
      "[$Number, , $Number]",
      "[1, 2, 3, 4, 5, 6, 7, 8, $Number, 10]",
      "new Array($Number & 3)",
      "new Array(3).fill($Number)",
      "Array.from({ length: 3 }, (_, #1) => (/*arrow 1:Number*/ $Number))",
      "[$Number, ...$Numbers.slice(0, 4)]",
      "$Numbers.map($visitor)",
      "$Numbers.filter($visitor)",
      "$Numbers.slice($Index, $Number)",
      "$Numbers.slice(-3).concat($Number, [$Number])",
      "$Numbers.toReversed()",
      "$Numbers.splice($Index, $Index, $Number)",
      "flip() ? $Numbers : $Numbers",
    ],
    Anys: [
      "[$Any, $Any]",
      "[$Number, $String, $Any]",
      "[, $Any]",
      "$Numbers.map((#1) => (/*arrow 1:Number*/ $Any))",
      "[$Numbers, $Any].flat()",
      "Object.keys($Numbers)",
    ],
  },
  extends: {
    Number: [
      "$Numbers[$Index]",
      "@Numbers[0]",
      "@Numbers[$Index] $assign $Number",
      "@Numbers[$Index]++",
      "$Numbers.length",
      "$Numbers.indexOf($Number)",
      "$Numbers.reduce((#1, #2) => (/*arrow 1:Number 2:Number*/ $Number), $Number)",
      "$Numbers.findLastIndex($visitor)",
      "Math.min(...$Numbers)",
      "@Fn(...$Numbers)",
      "[$Numbers, $Numbers][$Number & 1][$Index]",
    ],
    Index: ["@Numbers.length - 1", "@Numbers.length"],
    Maybe: [
      "@Numbers.pop()",
      "@Numbers.shift()",
      "$Numbers.at($Number)",
      "$Numbers.find($visitor)",
    ],
    Any: ["$Anys[$Index]", "@Anys.pop()", "@Numbers"],
    Boolean: [
      "$Index in $Numbers",
      "$Anys.includes($Any)",
      "$Numbers.some($visitor)",
      "Array.isArray($Any)",
    ],
    String: ["$Numbers.join()"],
    simple: [
      "@Numbers[$Index] = $Number;",
      "@Anys[$Index] = $Any;",
      "@Numbers.push($Number);",
      "@Anys.push($Any, $Any);",
      "@Numbers.unshift($Number);",
      "@Numbers.length = $Number & 3;",
      "delete @Numbers[$Index];",
      "@Numbers.reverse();",
      "@Numbers.fill($Number, $Index);",
      "@Numbers.copyWithin($Index, $Index);",
      "@Numbers.forEach($visitor);",
      "show($Numbers.map((#1) => #1 | 0).sort((#1, #2) => #1 - #2)[$Index]);",
      "@=Anys = $Anys;",
      "const #1 = $Numbers; /*1:Numbers*/",
      "const [#1, #2 = $Number, ...#3] = $Numbers; /*1:Number 2:Number 3:Numbers*/",
      "[@=Number, @Numbers[$Index]] = [$Number, $Number];",
      "show($Numbers[$Index]);",
    ],
    compound: [
      `{ let #9 = 0; for (const #1 of $Numbers) { /*loop 1:Number*/ ${BOUNDED} show(#1); $statement* } }`,
      `{ let #9 = 0; for (const [#1, #2] of $Anys.entries()) { /*loop 1:Index 2:Any*/ ${BOUNDED} $statement* } }`,
      "{ const #1 = $Numbers; for (let #2 = 0; #2 < #1.length && #2 < 5; #2++) { /*loop 1:Numbers 2:Index*/ $statement* show(#1[#2]); } }",
      "for (const #1 in $Numbers) show(#1);",
    ],
    // A change counts only if the same array is looked at afterwards.
    step: [
      `{ const #1 = $Numbers; /*-Numbers 1:Numbers*/ for (let #2 = 0; #2 < 3; #2++) try {
      /*2:Index*/ $simple* show(#1[#2]); show(#1[0]); show(#1.length); } catch (error) { failed(error); } }`,
    ],
    declaration: ["const #1: number[] = $Numbers; /*1:Numbers*/"],
    ending: ["for (const #1 of @Numbers) show(#1);", "for (const #1 of @Anys) show(#1);"],
  },
};

export const typedArrays: Theme = {
  opening: "const #1 = $Typed; let #2 = $Typed; /*1:Typed 2=Typed*/",
  defines: {
    // Two views of one buffer are both of integers, since the bits of a NaN are not specified.
    integers: words("Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Int32 Uint32"),
    element: ["$integers", "$integers", "Float32", "Float64"],
    typed: ["$element\\Array"],
    Typed: [
      "new $typed(4)",
      "new $typed([$Number, $number, $number])",
      "@Typed.subarray($Index)",
      "flip() ? $Typed : $Typed",
    ],
  },
  extends: {
    Number: [
      "$Typed[$Index]",
      "@Typed[$Number & 1]",
      "@Typed[$Index] $assign $Number",
      "@Typed[$Index]++",
      "$Typed.length",
    ],
    Any: [
      "$Typed[$Index]",
      "(flip() ? $Typed : $String)[$Index]",
      "(flip() ? $Typed : $Numbers)[$Index]",
    ],
    Boolean: ["$Index in $Typed", "$Typed[$Index] $compare $Number"],
    simple: [
      "@Typed[$Index] = $Number;",
      "@Typed[$Index] = $Any;",
      "@Typed[+$Number] = $Maybe;",
      "@Typed.fill($Number, $Index);",
      "@=Typed = $Typed;",
      "show($Typed[+$Number]);",
    ],
    compound: [
      "{ const #1 = $Typed; for (let #2 = 0; #2 <= #1.length; #2++) { /*loop 1:Typed 2:Index*/ $statement* show(#1[#2]); } }",
      "{ const #1 = new $integers\\Array(8), #2 = new $integers\\Array(#1.buffer, 4); /*-Typed 1:Typed 2:Typed*/ for (let #3 = 0; #3 < 3; #3++) { #2[#3] = $Number; show(#1[#3 + 1]); $statement } }",
      "{ const #1 = new ArrayBuffer(16, { maxByteLength: 32 }), #2 = new $integers\\Array(#1, 0, flip() ? 2 : undefined); /*2:Typed*/ for (let #3 = 0; #3 < 3; #3++) { $statement #1.resize($Number & 28); show(#2[#3]); } }",
    ],
    ending: ["for (const #1 of @Typed) show(#1);"],
  },
};

export const maps: Theme = {
  opening: "const #1 = $Map, #2 = $Set; /*1:Map 2:Set*/",
  defines: {
    Map: ["new Map()", "new Map([[$Any, $Number], [$small, $Number]])", "@Map.set($Any, $Number)"],
    Set: [
      "new Set()",
      "new Set([$Any, $Number, $small])",
      "@Set.add($Any)",
      "new Set(@Map.keys())",
    ],
  },
  extends: {
    Number: ["$Map.size", "$Set.size", "$Map.get($Any) ?? $Number"],
    Maybe: ["$Map.get($small)"],
    Any: ["$Set.values().next().value"],
    Boolean: ["$Map.has($Any)", "$Set.has($Number)", "@Set.delete($Any)"],
    Anys: ["[...$Set]"],
    Numbers: ["[...$Map.values()]"],
    simple: [
      "@Map.set($Any, $Number);",
      "@Map.set($small, $Number);",
      "@Set.add($Number);",
      "@Map.delete($small);",
      "if (flip()) @Set.clear();",
    ],
    compound: [
      `{ let #9 = 0; for (const [#1, #2] of $Map) { /*loop 1:Any 2:Number*/ ${BOUNDED} show(#1); $statement* } }`,
      `{ let #9 = 0; for (const #1 of $Set) { /*loop 1:Any*/ ${BOUNDED} show(#1); $statement* } }`,
      "$Map.forEach((#1, #2) => { /*arrow -Map 1:Number 2:Any*/ show($Number); });",
    ],
    ending: [
      "for (const [#1, #2] of @Map) { show(#1); show(#2); }",
      "for (const #1 of @Set) show(#1);",
    ],
  },
};
