// Themes about objects. A Thing is meant to have the numbers `a` and `b`, a `c` of any type, and a method `m`.
import { type Theme, words } from "./theme.ts";

// A method that called `m` could call itself.
const METHOD = "(#8: number) { /*function -calls 8=Number this:Thing this:Self*/ $body }";

export const objects: Theme = {
  opening: "/*calls*/ const #1 = $Thing; let #2 = $Thing; /*1:Thing 2=Thing*/",
  defines: {
    field: words("a a b"),
    name: words("a a b c c d"),
    Key: [...words(`"a" "b" "c" "d" 0`), 'flip() ? "a" : "b"', 'flip() ? "c" : $Key', "$Index"],
    Thing: [
      "{ a: $number, b: $number, m(#1: number) { return this.a + #1; } }",
      `{ a: $Number, b: $Number, c: $Any, m${METHOD} }`,
      "{ b: $Number, a: $Number, m: (#1: number) => (/*arrow -calls 1:Number*/ $Number) }",
      `{ $entry* m${METHOD} }`,
      "{ __proto__: @Thing, $entry* }",
      // After a leading spread, V8 puts a key that is written twice in the wrong place.
      "{ ...@Thing, $entry m: () => 1 }",
      "Object.create(@Thing)",
      "flip() ? $Thing : $Thing",
      "@Thing.next ?? @Thing",
    ],
    entry: [
      "$field: $Number,",
      "$field: $Number,",
      "c: $Any,",
      "[$Key]: $Number,",
      "next: @Thing,",
      "d: 0, ...$Any,",
      "get [$Key]() { return super.d; },",
      'get $name() { /*function -Thing*/ show("get"); return $Number; },',
      "set $name(#1) { /*function -Thing 1:Any*/ show(#1); $simple },",
      "get a() { return this.d; }, set a(#1) { this.d = #1; },",
    ],
  },
  extends: {
    Number: [
      "$Thing.$field",
      "@Thing.$field",
      "@calls $Thing.m($Number)",
      "@Thing.$field++",
      "@Thing.$field $assign $Number",
    ],
    Maybe: ["@Thing.next?.$field", "(flip() ? @Thing : null)?.$field"],
    Any: ["$Thing.$name", "$Thing[$Key]", "@Thing"],
    Boolean: ["$Key in $Thing", "Object.hasOwn($Thing, $Key)", "@Thing === $Thing"],
    simple: [
      "$Thing.$field $assign $Number;",
      "@Thing.c = $Any;",
      "@Thing[$Key] = $Number;",
      "@Thing.next = $Thing;",
      "{ const #1 = Symbol(), #2 = flip() ? #1 : Symbol(); @Thing[#1] = $Any; show(@Thing[#2]); }",
      "(({ a: #1, c: #2 = $Any }) => { /*arrow 1:Number 2:Any*/ $simple })($Thing);",
      "@=Thing = $Thing;",
      "const #1 = $Thing; /*1:Thing*/",
      "show($Thing.$name);",
      "@calls show($Thing.m($Number));",
      "const { a: #1 = $Number, [$Key]: #2 } = $Thing; /*1:Number 2:Any*/",
      "const { $name: #1, ...#2 } = $Thing; show(#1); show(#2.$name);",
      "({ a: @=Number, c: @Thing.c } = $Thing);",
    ],
    compound: [
      "for (const #1 of [$Thing, $Thing, $Thing]) { /*loop -Thing 1:Thing*/ show(#1.$name); $statement* }",
      "{ const #1 = $Thing; for (const #2 in #1) { /*loop 2:String*/ show(#2); show(#1[#2]); $simple } }",
      "{ const #1 = $Thing; Object.keys(#1).forEach((#2) => { /*arrow 2:String*/ show(#2); show(#1[#2]); $simple }); }",
    ],
    declaration: ["const #1 = $Thing; /*1:Thing*/"],
    ending: [
      "show(@Thing.a); show(@Thing.b); show(@Thing.c);",
      "show(Object.keys(@Thing).join());",
    ],
  },
};

const BASE = `$member* constructor(#7: number) { /*function 7=Number this:Self*/ $setup* } m${METHOD}`;

export const classes: Theme = {
  opening: `class #1 { ${BASE} } /*1:Class*/ $class* const #2 = new @Class($number); /*2:Thing*/`,
  defines: {
    class: [
      `class #1 { ${BASE} } /*1:Class*/`,
      `class #1 { #p = $Number; #q() { return this.#p; } /*private*/ ${BASE} } /*1:Class*/`,
      "class #1 extends @Class { /*derived*/ $member* } /*1:Class*/",
      `class #1 extends @Class { /*derived*/ $member*
         constructor(#2: number) { /*function -return 2=Number*/ $simple super($Number); /*this:Self*/ $setup* } } /*1:Class*/`,
      `class #1 extends (flip() ? @Class : @Class) { #p = $Number; #q() { return 1; } /*private derived*/ $member* m${METHOD} } /*1:Class*/`,
      "const #1 = (#2) => class extends #2 { #p = $Number; #q() { return 2; } /*private derived*/ $member* }, #3 = #1(@Class), #4 = #1(#3); /*3:Class 4:Class*/",
      "class #1 extends @Class { $member* constructor(#2: number) { /*function -return 2=Number*/ $super /*this:Self*/ $setup* } } /*1:Class*/",
      `class #1 { #r = $number; get #p() { return this.#r; } set #p(#2) { this.#r = #2; } #q = () => this.#p; /*private*/ ${BASE} } /*1:Class*/`,
      `function #1(#2: number) { /*function 2=Number this:Self*/ $setup* } #1.prototype.m = function ${METHOD}; /*1:Class*/`,
      `function #1(#2: number) { /*function 2=Number this:Self*/ $setup* } #1.prototype = $Thing; /*1:Class*/`,
    ],
    super: [
      "super(...[$Number]);",
      "if (flip()) super($Number); else super($Any);",
      "(() => super(1))();",
      "try { if (flip()) show(this.a); } catch (error) { failed(error); } super($Number);",
      "super($Number); try { if (flip()) super(2); } catch (error) { failed(error); }",
      "try { super($Number); } finally { show(1); }",
    ],
    member: [
      "$field: number = (/*function*/ $Number);",
      "$field: number = (/*function this:Self*/ $Number);",
      "$name: any;",
      "c = () => this.a;",
      "static s = (/*function*/ $Number);",
      "static { /*function -return*/ $simple }",
      "static get s() { return this.length; }",
      "[(/*function*/ $Key)] = (/*function*/ $Number);",
      "@derived get $name() { return super.d; }",
      "@derived c = super.d = (/*function*/ $Number);",
      'get $name() { /*function -Thing*/ show("get"); return $Number; }',
      "set $name(#1) { /*function -Thing 1:Any*/ show(#1); }",
      "get b() { return this.d; } set b(#1) { this.d = #1; }",
      "@derived m(#1: number) { /*function -calls 1:Number this:Self*/ return super.m($Number) + $Number; }",
    ],
    // What a constructor does first decides whether its stores can join the allocation.
    setup: [
      "this.a = $Number;",
      "this.a = $Number; this.b = $Number;",
      "this.$field $assign $Number;",
      "this.c = $Any;",
      "if ($Boolean) this.$field = $Number;",
      "if (flip()) { $setup } else { $setup }",
      "for (let #1 = 0; #1 < 2; #1++) { /*1:Number*/ $setup }",
      "try { $setup if (flip()) throw 1; $setup } catch { $setup }",
      "try { this.$field = @Fn($Number, 1); } catch (error) { failed(error); show(this.a); }",
      "try { $setup } finally { $setup }",
      "if (flip()) return;",
      "if (flip()) return @Thing;",
      "show(this.$name);",
      'show("$name" in this);',
      "show(new.target === @Class);",
      "@=Thing = this;",
      "const #1 = () => this.$field; $setup show(#1());",
      "this.c = () => this.$field; $setup show(this.c?.());",
      "@private this.#p = $Number;",
      "$statement",
    ],
  },
  extends: {
    Thing: [
      "new @Class($Number)",
      "new @Class($Number)",
      "new (flip() ? @Class : @Class)($Number)",
    ],
    Number: ["@Self.$field", "@private @Self.#p", "@private @Self.#q()", "@private @Self.#p++"],
    Maybe: ["@Class.s"],
    Boolean: ["$Thing instanceof @Class", "$Any instanceof @Class", "@private #p in $Thing"],
    simple: [
      "const #1 = new @Class($Number); show(#1.a); show(#1.b); /*1:Thing*/",
      "@Class.prototype.$name = $Number;",
      "@Class.prototype.m = (#1: number) => (/*arrow -calls 1:Number*/ $Number);",
      "@Class.s = $Number;",
      "show(Reflect.construct(@Class, [$Number], @Class).$name);",
    ],
    compound: [
      "for (const #1 of [$Thing, new @Class(1), $Any]) if (#1 instanceof @Class) { /*1:Thing*/ $statement* } else show(#1?.a);",
    ],
    step: [
      `try { $class for (let #1 = 0; #1 < 3; #1++) { const #2 = new @Class(#1); /*2:Thing*/
       $statement show(#2.a); show(#2.b); show(#2.m($Number)); } } catch (error) { failed(error); }`,
    ],
  },
};

export const reshaping: Theme = {
  opening: "",
  defines: {
    descriptor: [
      "{ value: $Any }",
      "{ value: $Number, writable: $Boolean, enumerable: true, configurable: true }",
      "{ writable: false }",
      "{ enumerable: $Boolean }",
      "{ get: () => (/*arrow -Thing*/ $Number), configurable: true }",
      "{ set(#1) { show(#1); }, configurable: true }",
      "Object.getOwnPropertyDescriptor(@Thing, $Key) ?? {}",
    ],
    look: [
      "show(@Thing.a); show(@Thing.b); show(@Thing.$name);",
      "for (const #1 in @Thing) show(#1); show(@Thing.a);",
    ],
    restrict: words("freeze seal preventExtensions"),
    Target: ["$Thing", "$Thing", "@Class.prototype", "@Numbers", "@Anys"],
    reshape: [
      "delete $Target.$name;",
      "delete @Thing.$field;",
      "show(Reflect.deleteProperty($Target, $Key));",
      "show(Reflect.defineProperty($Target, $Key, $descriptor));",
      "Object.defineProperty($Target, $Key, $descriptor);",
      "Object.$restrict($Target);",
      "show(Reflect.setPrototypeOf(@Thing, $Thing));",
      "Object.setPrototypeOf(@Class, @Class);",
      "Object.assign($Target, { $entry* });",
      "show(Reflect.set($Target, $Key, $Any));",
      "show(Reflect.set($Thing, $Key, $Number, $Thing));",
    ],
  },
  extends: {
    Any: ["Reflect.get($Thing, $Key, $Thing)", "Object.values($Thing)[$Index]"],
    // A change counts only if the same object is looked at afterwards.
    step: [
      `{ const #1 = $Thing; /*-Thing 1:Thing*/ for (let #2 = 0; #2 < 3; #2++) try {
      $look if (#2) { $reshape* } #1.$field = $Number; } catch (error) { failed(error); } $look }`,
      "for (const #1 of [$Thing, $Thing]) try { /*-Thing 1:Thing*/ $reshape* $look } catch (error) { failed(error); }",
    ],
    Boolean: ["Object.isFrozen($Target)", "Object.getPrototypeOf($Thing) === $Thing"],
    String: ["Object.keys($Target).join()", "Reflect.ownKeys($Thing).join()"],
    simple: [
      "$reshape",
      "if (flip()) $reshape",
      "try { $reshape $simple } catch (error) { failed(error); }",
    ],
  },
};

/** Puts more objects in one place than the analysis tells apart, so that all which join them escape. */
export const escapes: Theme = {
  opening: `let #1: any = { m: () => 0 }; function #2(#3: any) { #1 = #3; return #1; }
    ${"#2({});".repeat(97)} /*2:Hide*/`,
  defines: {},
  extends: {
    Thing: ["@Hide($Thing)"],
    Numbers: ["@Hide($Numbers)"],
    Typed: ["@Hide($Typed)"],
    Fn: ["@Hide($Fn)"],
    Any: ["@Hide($Any)"],
    simple: ["@Hide(@Thing).$field = $Number;", "@Hide(@Numbers)[$Index] = $Number;"],
  },
};
