// Built-ins given any arguments. The analysis follows their code, with models in place of the core's.
import { type Theme, words } from "./theme.ts";

const arrayMethod =
  words(`at concat copyWithin entries every fill filter find findIndex findLast flat flatMap
  forEach includes indexOf join keys lastIndexOf map pop push reduce reduceRight reverse shift slice some
  splice toReversed toSpliced toString unshift values with`);
const typedMethod =
  words(`at copyWithin entries fill filter find includes indexOf join lastIndexOf map reduce
  reverse set slice subarray toReversed values with`);
const stringMethod =
  words(`at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf
  slice split startsWith substr substring trim toWellFormed`);
const objectFunction =
  words(`Object.assign Object.entries Object.values Object.keys Object.getOwnPropertyNames
  Object.getOwnPropertyDescriptors Object.freeze Object.seal Object.isSealed Object.isExtensible Object
  Reflect.ownKeys Array.from Array.of Array.isArray JSON.stringify`);

const USE = "try { @Dump($result); } catch (error) { failed(error); }";

export const builtins: Theme = {
  opening: `function #1(#2: any) { show(#2); if (typeof #2 === "object" && #2) for (const #3 of Object.values(#2)) show(#3); }
    /*1:Dump*/`,
  defines: {
    arrayMethod,
    typedMethod,
    stringMethod,
    objectFunction,
    setMethod: words("union intersection difference symmetricDifference isSubsetOf isDisjointFrom"),
    helper: ["map($callback)", "filter($callback)", "drop(1)", "flatMap((#1) => [#1, $Any])"],
    consumer: ["toArray()", "some($callback)", "reduce($callback, $Any)", "next()"],
    pattern: words(String.raw`/a/ /(b)?./g /(?<a>\d)/d /\w*/y /(?:)/gu`),
    callback: [
      "(#1) => (/*arrow 1:Any*/ $Any)",
      "(#1, #2) => { /*arrow 1:Any 2:Any*/ $simple return $Any; }",
    ],
    arguments: ["$Any", "", "$Index", "$Index, $Index", "$Any, $Any", "$Any, $Index, $Any"],
    Receiver: [
      "[$Any, $Any]",
      "$Numbers",
      "$Anys",
      "{ length: 2, 0: $Any, 1: $Number }",
      "$Thing",
      "$Typed",
      "$String",
    ],
    dataType: words("Int8 Uint16 Int32 Uint32"),
    result: [
      "$Anys.$arrayMethod($arguments)",
      "$Numbers.$arrayMethod($arguments)",
      "$Numbers.$arrayMethod($callback, $Any)",
      "[].$arrayMethod.call($Receiver, $callback)",
      "[].$arrayMethod.call($Receiver, $Index, $Any)",
      "$Typed.$typedMethod($arguments)",
      "$Typed.$typedMethod($callback)",
      "$String.$stringMethod($arguments)",
      "$objectFunction($Receiver)",
      "$objectFunction($Any)",
      "{ ...$Receiver, ...$Any }",
      "Object.fromEntries([[$Key, $Any], [$Key, $Any]])",
      "Object.groupBy($Anys, (#1) => typeof #1)",
      "Object.create($Thing, { $name: $descriptor })",
      "Array.from($Receiver, $callback)",
      "[...new Set($Anys).$setMethod(new Set($Anys))]",
      "[...Map.groupBy($Anys, $callback).keys()]",
      "$Anys.values().$helper.take(5).$consumer",
      "$pattern.exec($String)",
      "$String.match($pattern)",
      "$String.replace($pattern, $callback)",
      "$String.split($pattern, $Index)",
      "JSON.stringify({ a: $Any, b: { toJSON: $callback } })",
      "JSON.parse(JSON.stringify([$Any, { a: $Any }]))",
      "new Date($Number).getUTCDay()",
      "Date.UTC($Number, $Number)",
      "((#1, ...#2) => [#1.length, ...#2])`a${$Any}b${$Any}`",
      "((#1) => (#1.set$dataType($Index, $Number, $Boolean), #1.get$dataType(0)))(new DataView(new ArrayBuffer(8)))",
      "((#1) => new WeakMap([[#1, $Any]]).get(#1))($Anys)",
      "new WeakRef($Anys).deref()",
      'new Error("", { cause: $Any }).cause',
      "new AggregateError($Anys).errors",
      "Reflect.apply($callback, $Any, $Receiver)",
      "new (function (#1, #2) { this.a = #1; this.b = #2; }.bind(null, $Any))($Any)",
      "new (class extends Array { a = (/*function*/ $Number); })($Any, $Any).$arrayMethod($arguments)",
      "new (class extends $typed { a = 1; })([$Number, $Number]).$typedMethod($arguments)",
      "new (class extends Map { set(#1, #2) { return super.set(#1, [#2]); } })([[1, $Any]]).get(1)",
      'new (class extends Error { a = (/*function*/ $Number); name = "Own"; })()',
    ],
    use: [USE],
  },
  extends: {
    simple: [USE, USE, USE],
    step: ["for (let #1 = 0; #1 < 2; #1++) { /*1:Number 1:Index*/ $use* }", "$use*"],
  },
};
