// Themes about primitives: ranges, narrowing, strings, BigInt, coercions, and types that lie.
import { type Theme, words } from "./theme.ts";

export const ranges: Theme = {
  opening: "let #1 = flip() ? $edge : $number; /*1=Number*/",
  defines: {
    rounding: words("floor ceil trunc round abs sign sqrt fround clz32"),
    bounds: [
      "$number, $number",
      "$small, $small, $small",
      "$edge, 0, $small",
      "$special, $small, $small",
    ],
    special: words("NaN NaN -0 0.5 Infinity"),
    formula: [
      "show(@Number $arithmetic @Number);",
      "show($Number $arithmetic @Number);",
      "show(@Number $bitwise $Number);",
      "show((@Number $arithmetic @Number) $compare $number);",
      "{ const #1 = @Number, #2 = $Number; if (#1 $compare #2) { show(#1); show(#2); } else { show(#1); show(#2); } }",
      "{ const #1 = @Number; show(#1 $compare $small ? #1 $arithmetic $number : #1 $arithmetic $number); }",
      "if (@Number $compare $Number) { $formula* } else { $formula }",
      "const #1 = @Number $arithmetic $Number; show(#1); /*1:Number*/",
      "show($Number);",
    ],
  },
  extends: {
    Number: [
      "Math.$rounding($Number)",
      "Math.$rounding(@Number / $Number)",
      "Math.min($Number, $Number)",
      "Math.max($Number, $number, $Number)",
      "Math.imul($Number, $Number)",
      "$Number | 0",
      "$Number >>> 0",
      "~$Number",
      "$Number & 255",
      "$Number ** 2",
      "2 ** ($Number & 63)",
      "$Boolean * $Number",
      "$Maybe $arithmetic $Number",
      "Number($Any)",
    ],
    Boolean: ["Number.isInteger($Number)", "Object.is($Number, $number)", "isNaN($Number)"],
    compound: [
      "for (let #1 = $edge, #2 = 0; #2 < 4 && #1 $compare $Number; #1++, #2++) { /*loop 1:Number*/ $formula* }",
      "for (let #1 = $number, #2 = 5; #2--; #1 $assign $number) { /*loop 1:Number 2:Number*/ $formula* }",
      "{ let #1 = $small; for (let #2 = 0; #2 < 70; #2++) #1 = #1 * $small + #2; /*1:Number*/ $formula* }",
    ],
    step: [
      "for (const #1 of [$bounds]) for (const #2 of [$bounds]) try { /*-Number 1:Number 2:Number*/ $formula* $formula* } catch (error) { failed(error); }",
      `function #1(#2: number, #3: number) { /*function -Number 2=Number 3=Number*/ $formula* $body }
       for (const #4 of [$bounds]) for (const #5 of [$bounds]) try { show(#1(#4, #5)); } catch (error) { failed(error); }`,
    ],
  },
};

export const narrowing: Theme = {
  opening: "let #1: any = flip() ? $Any : $Any; /*1=Any*/",
  defines: {
    constant: words(`0 -0 1 NaN undefined null true false "" "a" "1"`),
    Tagged: [
      '{ kind: "n", value: $Number }',
      '{ kind: "s", value: $String, more: $Any }',
      "{ kind: $constant, value: $Any }",
      "{ value: $Any }",
      "flip() ? $Tagged : $Tagged",
    ],
    tag: ['"n"', '"s"', "$constant"],
  },
  extends: {
    Any: ["$constant", "flip() ? $constant : $constant", "@Tagged.value", "@Tagged.more"],
    simple: ["@Tagged.kind = $tag;", "@Tagged.value = $Any;", "delete @Tagged.kind;"],
    declaration: ["const #1: any = $Tagged; /*1:Tagged*/"],
    compound: [
      "for (let #1 of [$Any, $constant, $constant]) if (#1 $compare $Any) { /*-Any 1=Any*/ show(#1); $statement* } else show(#1);",
      "for (const #1 of [$Any, $constant, $number]) if (#1) show(#1 + $Any); else show(#1 $arithmetic $Number);",
      "for (const #1 of [$Any, $Any]) if (typeof #1 $equals $typeName) { /*-Any 1:Any*/ $statement* } else show(#1);",
      "for (const #1 of [$Any, $constant]) switch (#1) { case $constant: show(#1); case $Any: show(#1); break; default: show(#1); }",
      "for (const #1 of [$Tagged, $Tagged]) if (#1.kind $equals $tag) { /*1:Tagged*/ $statement* show(#1.value); } else show(#1.value);",
      'for (const #1 of [$Tagged, $Tagged, null]) show(#1?.kind === $tag ? #1?.value : #1 && "more" in #1);',
      "{ const #1 = $Any; show(#1 !== #1 ? #1 : #1 == null ? #1 : #1 + 1); }",
    ],
  },
};

export const strings: Theme = {
  opening: "let #1: string = $text + $Number; /*1=String*/",
  defines: {},
  extends: {
    String: [
      "$String.slice($Index, $Number)",
      "$String.substring($Number)",
      "$String.charAt($Index)",
      "$String.toUpperCase()",
      "$String.padStart($Number & 7, $String)",
      "$String.repeat($Number & 3)",
      "$String.replace($text, $String)",
      "$String.split($text).join($String)",
      "String($Any)",
      "String.fromCharCode($Number)",
      "`${$Any}-${$Any}`",
      "(+$Number).toFixed(2)",
      "(+$Number).toString(16)",
    ],
    Number: [
      "$String.charCodeAt($Index)",
      "$String.indexOf($String)",
      "parseInt($String)",
      "+$String",
      "$String $bitwise $Number",
    ],
    Maybe: ["$String.codePointAt($Index)"],
    Any: ["$String[$Index]", "$String.at($Number)"],
    Boolean: ["$String.includes($String)", "$String === $text", "$String $compare $Number"],
    simple: ["@=String += $text;", "show($String);"],
    compound: [
      "for (const #1 of $String.slice(0, 3)) { /*loop 1:String*/ $statement* }",
      "switch ($String) { case $text: { $statement* } case $String: show(1); break; default: show(2); }",
    ],
  },
};

export const bigints: Theme = {
  opening: "let #1: bigint = $Big; /*1=Big*/",
  defines: {
    big: words(
      "0n 1n -1n 7n 4294967296n 9007199254740993n -9223372036854775808n 18446744073709551615n",
    ),
    bigOperator: words("+ - & | ^"),
    Big: [
      "$big",
      "$Big $bigOperator $Big",
      "BigInt.asIntN(70, $Big * $Big)",
      "$Big / ($Big || 3n)",
      "$Big % ($Big || 3n)",
      "$Big >> ($Big & 63n)",
      "BigInt($Number | 0)",
      "-$Big",
      "~$Big",
      "@=Big++",
    ],
  },
  extends: {
    Number: ["Number($Big)"],
    Boolean: ["$Big $compare $Big", "$Big $compare $Any", "!$Big"],
    String: ["$String + $Big"],
    simple: ["@=Big = $Big;", "show($Big);"],
    compound: [
      "for (let #1 of [$Big, $Number, 0n]) try { show(-#1); show(#1++ $compare $Any); show(#1 && #1 * #1); show(#1 + $Number); } catch (error) { failed(error); }",
    ],
    ending: ["show(@Big);"],
  },
};

export const coercions: Theme = {
  opening: "const #1: any = $Coercible; /*1:Coercible*/",
  defines: {
    Coercible: [
      '{ valueOf() { /*function -Coercible*/ show("valueOf"); return $Number; } }',
      "{ valueOf() { /*function -Coercible*/ $simple return $Any; } }",
      '{ toString() { /*function -Coercible*/ show("toString"); return $String; } }',
      "{ valueOf: () => ({}), toString() { /*function -Coercible*/ $body } }",
      "{ [Symbol.toPrimitive](#1: string) { /*function -Coercible 1:String*/ show(#1); $simple return $Any; } }",
      "Object($Number)",
      "new String($String)",
      "[$Any]",
    ],
  },
  extends: {
    Number: [
      "$Coercible $arithmetic $Number",
      "$Number $bitwise $Coercible",
      "$Coercible * $Coercible",
      "Math.max($Coercible, $Number)",
      "@=Number += $Coercible",
    ],
    String: ["`${$Coercible}`", "$Coercible + $String"],
    Boolean: ["$Coercible $compare $Any", "$Number $compare $Coercible"],
    Any: ["$Coercible"],
    simple: [
      "@Typed[$Index] = $Coercible;",
      "@Coercible.valueOf = () => (/*arrow -Coercible*/ $Number);",
    ],
  },
};

export const lies: Theme = {
  opening: "let #1: number = $Any as any; /*1=Number*/",
  defines: { json: words(`'1' '-0' '1.5' '"7"' 'null' 'true' '[2]' '{"a":"x","b":1e400}'`) },
  extends: {
    Number: [
      "$Any as number",
      "$Maybe as number",
      "$Numbers[$Index]",
      "JSON.parse($json) as number",
      "(@Fn as any)($Any)",
      "(@Fn as any)()",
      "(@Fn as any)($Any, $Any, $Any, 4, 5, 6)",
    ],
    Boolean: ["$Any as boolean"],
    Numbers: ["$Anys as number[]", "JSON.parse(`[1, ${$json}]`) as number[]"],
    Anys: ["@Numbers"],
    Thing: ["new (@Class as any)($Any)", "new (@Class as any)()"],
    simple: ["(@Numbers as any).push($Any);", "(@Thing as any).a = $Any;"],
    step: [
      `function #1(#2: string, #3: boolean, #4: number) { /*function 3:Boolean 4=Number*/ show(#2 + #4); $statement* return #3; }
       try { show(#1($String, $Boolean, $Number)); show(#1($Any, $Any, $Any)); } catch (error) { failed(error); }`,
    ],
  },
};
