import { type Theme, words } from "./theme.ts";

/** All the programs of a batch share this, which is harmless since it is given no objects. */
export const PRINT = `globalThis.print = (value) => {
  console.log(typeof value + " " + (value === 0 && 1 / value < 0 ? "-0" : String(value)));
};
`;

/**
 * Every program has its own copy of these, since the analysis would merge the objects that a shared one
 * is given. It cannot tell what `flip` gives. Errors are shown by name, as messages may differ from V8's.
 */
export const HELPERS = `function show(value: any) {
  print(typeof value === "function" ? "function" : typeof value === "object" ? value && "object" : value);
}
function failed(error: any) {
  show(error.name ?? error);
}
let turn = 7;
function flip() {
  turn = (turn * 37 + 11) % 101;
  return turn < 50;
}
`;

const small = words("0 0 1 1 2 3 4 5 7 8 10 -1 -1 -2 -7");
const edge =
  words(`0 -0 -0 1 -1 0.5 -0.5 1.5 -2.5 0.1 31 32 33 127 128 255 256 -129 46341 65535 65536
  1073741824 2147483646 2147483647 2147483647 2147483648 -2147483647 -2147483648 -2147483648
  -2147483649 4294967295 4294967296 94906266 9007199254740991 -9007199254740991 9007199254740992
  9223372036854775808 1e21 1.7976931348623157e308 5e-324 -5e-324 NaN NaN Infinity -Infinity`);
const texts = words(
  `"" "" "a" "b" "ab" "0" "1" "-0" "7" "1e3" "0x10" "NaN" "é" "\\u2192" "\\ud83d"`,
);

const Number = [
  "$number",
  "$Number $arithmetic $Number",
  "$Number $arithmetic $Number",
  "$Number $arithmetic $number",
  "$Number $bitwise $Number",
  "flip() ? $number : $number",
  "flip() ? $small : $small",
  "$Boolean ? $Number : $Number",
  "-$Number",
  "+$Any",
  "@=Number++",
  "--@=Number",
  "@=Number $assign $Number",
  "$Number $logical $Number",
  "$Maybe ?? $Number",
  "$String.length",
  "@Fn($Number, $Any)",
  "@Fn($Number, $Any)",
  "$Fn($Number, $Any)",
  "show($Any), $Number",
];

const Boolean = [
  "flip()",
  "$Number $compare $Number",
  "@Number $compare $number",
  "$Any $compare $Any",
  "@Any $equals $Any",
  "!$Any",
  "$Boolean $logical $Boolean",
  "typeof $Any $equals $typeName",
  "$String $compare $String",
];

const simple = [
  "show($Any);",
  "show($Number);",
  "show($Number);",
  "const #1 = $Number; show(#1); /*1:Number*/",
  "let #1: number = $Number; /*1=Number*/",
  "let #1: any = $Any; /*1=Any*/",
  "@=Number $assign $Number;",
  "@=Number $assign $Number; show(@Number);",
  "@=Any = $Any;",
  "@=Any $assign $Any;",
  "@=String = $String;",
  "@=Maybe = $Maybe;",
  "@loop if ($Boolean) break;",
  "@loop if ($Boolean) continue;",
  "@return if ($Boolean) return $Number;",
];

const compound = [
  "if ($Boolean) { $statement* }",
  "if ($Boolean) { $statement* } else { $statement* }",
  "for (let #1 = 0; #1 < 3; #1++) { /*loop 1:Number 1:Index*/ $statement* }",
  "for (const #1 of [$number, $number, $number]) { /*loop 1:Number*/ $statement* }",
  "for (const #1 of [$Any, $Any, $Any]) { /*loop 1:Any*/ $statement* }",
  "try { $statement* } catch (error) { failed(error); }",
];

const declaration = [
  "let #1: number = $number; /*1=Number*/",
  "let #1: number = $Number; /*1=Number*/",
  "const #1 = flip() ? $number : $number; /*1:Number*/",
  "let #1: any = $Any; /*1=Any*/",
  "let #1: string = $String; /*1=String*/",
  "let #1 = $Maybe; /*1=Maybe*/",
  "function #1(#2: number, #3: any) { /*function 2=Number 3=Any*/ $body } /*1:Fn*/",
  "const #1 = $Fn; /*1:Fn*/",
];

// Code that runs once takes the generic paths, so most steps are loops or functions.
const step = [
  "try { $statement* } catch (error) { failed(error); }",
  "$declaration",
  "for (let #1 = 0; #1 < 3; #1++) try { /*loop 1:Number 1:Index*/ $statement* } catch (error) { failed(error); }",
  `function #1(#2: number, #3: any) { /*function 2=Number 3=Any*/ $statement* $body }
   for (const #4 of [$number, $number, $number]) try { show(#1(#4, $Any)); } catch (error) { failed(error); } /*1:Fn*/`,
  `function #1() { /*function*/ $declaration* $body }
   try { show(#1()); show(#1()); } catch (error) { failed(error); }`,
];

export const core: Theme = {
  opening: "$declaration*",
  defines: {
    small,
    edge,
    number: ["$small", "$small", "$edge"],
    text: texts,
    arithmetic: words("+ + - - * * / %"),
    bitwise: words("| & ^ << >> >>>"),
    assign: words("= = += += -= *= %= |= >>>= ||= &&= ??="),
    logical: words("&& ||"),
    equals: words("=== === !== == !="),
    compare: words("< <= > >= === !== =="),
    typeName: words(`"number" "number" "string" "object" "undefined" "boolean" "bigint"`),
    Number,
    Boolean,
    String: ["$text", "flip() ? $text : $text", "$String + $Any", "`${$Number}`", "typeof $Any"],
    Maybe: ["flip() ? $small : undefined", "$Boolean ? $Number : null", "$Number"],
    Any: [
      "$Number",
      "$String",
      "$Boolean",
      "$Maybe",
      "undefined",
      "null",
      "flip() ? $Any : $Any",
      "$Any $logical $Any",
      "$Any ?? $Any",
      "$Any + $Any",
    ],
    // Never an arbitrary string, which would blunt the analysis of the whole batch.
    Index: [
      ...words("0 0 1 2 3 8 -1"),
      "$Number & 3",
      "$Number % 4",
      "@Index + 1",
      "@Index - 1",
      "@Index / 2",
      "flip() ? 0 : 1",
      "flip() ? -0 : undefined",
      'flip() ? "1" : 2',
    ],
    Fn: [
      "(#1: number, #2: any) => (/*arrow 1:Number 2:Any*/ $Number)",
      "(#1: number, #2: any) => { /*arrow 1=Number 2=Any*/ $body }",
      "flip() ? @Fn : $Fn",
    ],
    body: ["return $Number;", "$statement* return $Number;", "$statement* return $Number;"],
    simple,
    compound,
    statement: ["$simple", "$compound"],
    declaration,
    step,
    ending: ["show(turn);", "show(@Number);", "show(@Any);", "show(@String);"],
  },
  extends: {},
};
