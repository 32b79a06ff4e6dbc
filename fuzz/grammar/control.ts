// Themes about the order in which things happen: jumps, exceptions, closures and coroutines.
import type { Theme } from "./theme.ts";

export const jumps: Theme = {
  opening: "let #1 = $small; /*1=Number*/",
  defines: {
    clause: [
      "case $small: { $statement* }",
      "case $Number: { $statement* } break;",
      "case $small: case $number: { $simple } break;",
    ],
  },
  extends: {
    simple: [
      "if ($Boolean) break @label;",
      "if ($Boolean) break @loopLabel;",
      "if ($Boolean) continue @loopLabel;",
    ],
    compound: [
      "switch ($Number & 3) { $clause* }",
      "switch ($Any) { $clause default: { $statement } $clause }",
      "#1: { /*1:label*/ $statement* }",
      "#1: for (let #2 = 3; #2 > 0; #2--) { /*loop 1:loopLabel 2:Number*/ $statement* }",
      "{ let #1 = 0; while (#1++ < 3 && $Boolean) { /*loop 1:Number*/ $statement* } show(#1); }",
      "{ let #1 = 0; do { /*loop 1:Number*/ $statement* } while (++#1 < 2); }",
      "{ let #1: number; if ($Boolean) #1 = $Number; /*1=Number*/ $statement* }",
    ],
  },
};

export const exceptions: Theme = {
  opening: "function #1(#2: number, #3: any) { if (flip()) throw #2; return #2; } /*1:Fn*/",
  defines: {
    failure: ["throw $small;", 'throw new TypeError("no");', "(null as any).a;", "(0 as any)();"],
    risky: ["$statement* if (flip()) $failure $statement"],
  },
  extends: {
    simple: ["@guarded if ($Boolean) $failure"],
    compound: [
      "try { /*guarded*/ $risky } catch (error) { failed(error); $statement* }",
      "try { $statement* } finally { $statement* }",
      "try { /*guarded*/ $risky } catch (error) { failed(error); $statement } finally { $statement* }",
      "try { try { /*guarded*/ $risky } finally { $statement* } } catch (error) { failed(error); }",
      "{ let #1 = $small; /*1=Number*/ try { /*guarded*/ #1 = $Number; $risky #1 = $Number; } catch (error) { failed(error); } show(#1); }",
      '{ using #1 = { [Symbol.dispose]() { /*function*/ show("disposed"); $simple } }; $statement* }',
    ],
  },
};

export const closures: Theme = {
  opening: `function #1(#2: number) { /*function 2=Number*/ let #3 = $Number; /*3=Number*/ return $Fn; }
    const #4 = #1($number), #5 = #1($number); /*4:Fn 5:Fn*/`,
  defines: {},
  extends: {
    Fn: [
      "function (#1 = $Number, #2 = () => #1) { /*function 1=Number*/ $body }",
      "(...#1) => (/*arrow*/ #1.length + #1[$Index])",
      "(#1, ...#2) => (/*arrow 1:Number 2:Anys*/ $Number)",
      "@Fn.bind(null, $Number)",
      "((#1: number) => (/*arrow 1=Number*/ $Fn))($Number)",
    ],
    Number: [
      "@Fn.call($Any, $Number, $Any)",
      "@Fn.apply(null, [$Number, $Any])",
      "@Fn.length",
      "(flip() ? @Fn : undefined)?.($Number, $Any) ?? 0",
      "@Fn.count = (@Fn.count ?? 0) + 1",
      "(() => { /*arrow*/ $body })()",
      "((#1) => #1($Number, $Any) + #1($Number, $Any))($Fn)",
      "(function #1(#2: number, #3: number): number { /*function 2:Number 3:Number*/ return #2 > 0 ? #1(#2 - 1, $Number) $arithmetic #2 : #3; })(3, $Number)",
    ],
    simple: ["const #1 = $Fn; /*1:Fn*/", "let #1 = $Fn; if (flip()) #1 = $Fn; /*1:Fn*/"],
    compound: [
      "{ const #1 = []; for (let #2 = 0; #2 < 3; #2++) { /*2:Number*/ let #3 = $Number; /*3=Number*/ #1.push($Fn); $statement } for (const #4 of #1) show(#4(1, 2)); }",
      "{ const #1 = []; for (let #2 = 0, #3 = () => #2; #1.push(() => #2, #3) < 5; #2++) { /*2:Number*/ $simple } show(#1[0] === #1[2]); for (const #4 of #1) show(#4()); }",
      "{ const #1 = []; for (const [#2 = $Fn] of [[], []]) #1.push(#2); show(#1[0] === #1[1]); }",
      "{ const #1 = []; for (var #2 = 0; #2 < 2; #2++) #1.push(() => #2); show(#1[0]()); }",
      "{ const #1 = () => #2; try { if (flip()) show(#1()); } catch (error) { failed(error); } let #2 = $Any; /*2=Any*/ $statement show(#1()); }",
      "for (let #1 = 0; #1 < 2; #1++) { try { if (#1) #2 = 1; } catch (error) { failed(error); } let #2 = $Number; show(#2); }",
      "try { switch ($Number & 1) { case 0: let #1 = $Number; default: show(#1); } } catch (error) { failed(error); }",
      "{ show(#1); if ($Boolean) { var #1 = $Number; } /*1=Number*/ $statement* }",
    ],
    step: [
      "try { show(#1()); } catch (error) { failed(error); } const #2 = $number; function #1() { return #2 + 1; } show(#1());",
    ],
  },
};

export const generators: Theme = {
  opening: "function* #1(#2: number) { /*function generator 2=Number*/ $yields } /*1:Generator*/",
  defines: {
    yields: [
      "yield $Number; $statement* yield $Number;",
      "for (let #1 = 0; #1 < 3; #1++) { /*loop 1:Number*/ $statement yield $Number; } return $Number;",
      'try { yield $Number; $statement* yield $Number; } finally { show("finally"); $statement }',
      "let #1 = $Number; /*1=Number*/ try { #1 += yield #1; $statement } catch (error) { failed(error); yield #1; }",
    ],
    Iterable: [
      "[$Number, $Number]",
      "@Generator($Number)",
      "@Generator($Number)",
      "@Generator($Number).map((#1) => (/*arrow 1:Number*/ $Number)).take(2)",
      `{ [Symbol.iterator]() { /*function*/ let #1 = 0; /*1:Number*/
         return { next: () => ({ done: ++#1 > 3, value: $Number }), return() { show("return"); return {}; } }; } }`,
    ],
    resumption: ["next($Number)", "next($Number)", "next()", "return($Number)", "throw($small)"],
    drive: [
      "try { const #1 = @Iterator.$resumption; show(#1.done); show(#1.value); } catch (error) { failed(error); }",
    ],
  },
  extends: {
    Number: ["@generator (yield $Number) ?? 1"],
    Numbers: ["[...$Iterable]", "Array.from($Iterable)"],
    simple: [
      "@generator yield $Number;",
      "@generator show(yield* $Iterable);",
      "const [#1 = $Number, , #2] = $Iterable; show(#2); /*1:Number*/",
      "show(Math.max(...$Iterable));",
    ],
    compound: [
      "for (const #1 of $Iterable) { /*loop 1:Number*/ show(#1); $statement* }",
      "{ const #1 = @Generator($Number); /*1:Iterator*/ $drive* $statement $drive* }",
    ],
    declaration: [
      "function* #1(#2: number) { /*function generator 2=Number*/ $yields } /*1:Generator*/",
    ],
  },
};

export const promises: Theme = {
  opening: `async function #1(#2: number) { /*function async 2=Number*/ show(await #2); $body }
    #1($number).then(show, failed); /*1:Async*/`,
  defines: {
    // Each is awaited or given a handler where it is made, so that no rejection goes unhandled.
    promise: [
      "Promise.resolve($Number)",
      "@Async($Number)",
      "@Async($Number)",
      "new Promise((#1, #2) => (/*arrow*/ flip() ? #1($Number) : #2($small)))",
      'Promise.resolve({ then(#1: any) { /*function*/ show("then"); #1($Number); } })',
      "Promise.resolve($Number).then((#1) => { /*arrow 1:Number*/ $body })",
      "Promise.resolve(1).then(() => (/*arrow*/ @Async($Number)))",
      "@Async($Number).finally(() => { /*arrow*/ $simple })",
      "Promise.race([@Async(1), @Async(2)])",
      "Promise.all([@Async(1), 2]).then(([#1, #2]) => #1 + #2)",
      "(async () => { /*arrow async*/ $body })()",
    ],
  },
  extends: {
    Number: ["@async await $Number", "@async await $promise"],
    simple: ["$promise.then(show, failed);", "@async show(await $promise);", "@async await 0;"],
    compound: [
      "@async for await (const #1 of [$Number, $Number]) { /*loop 1:Number*/ $statement* }",
    ],
    step: [
      `async function #1(#2: number) { /*function async 2=Number*/ $statement* await 0; $body }
       #1($number).then(show, failed); #1($number).then(show, failed); /*1:Async*/`,
      `async function* #1(#2: number) { /*function async 2=Number*/ try { yield $Number; $statement* yield $promise; } finally { $simple } }
       (async () => { /*arrow async*/ for await (const #3 of #1($number)) { /*loop 3:Number*/ show(#3); $statement } })().catch(failed);`,
    ],
  },
};
