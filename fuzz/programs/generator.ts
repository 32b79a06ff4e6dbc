import { core, HELPERS } from "../grammar/core.ts";
import { type Flavour, SUBJECTS } from "../grammar/flavours.ts";
import type { Theme } from "../grammar/theme.ts";
import type { Random } from "../random.ts";
import { parseRule, type Token } from "./rule.ts";
import { type Binding, Scope } from "./scope.ts";
import { isValue, render, type Tree } from "./tree.ts";

/** In nodes of the tree. Once a program has this many, it only finishes what it has begun. */
const SIZE = 100;
/** By how deep the value or statement is nested: the chance that it has nothing further inside. */
const PLAIN_VALUE = [0.25, 0.55, 0.8, 1];
const PLAIN_STATEMENT = [0.45, 0.7, 0.9, 1];
/** Each program favours some rules and all but lacks others, which finds more than an even mix does. */
const WEIGHTS = [1, 4, 4, 16];
const THEME_WEIGHT = 3;
const PRIMITIVES = ["Number", "String", "Boolean", "Any", "Maybe", "Index", "Big"];
/** The grammar uses no other forms of TypeScript. */
const TYPES = /(?::| as) (?:number|string|boolean|bigint|any)(?:\[\])?/g;

interface Rule {
  tokens: Token[];
  weight: number;
}

interface Depth {
  values: number;
  statements: number;
}

export function generate(random: Random, common: Theme[]): Tree {
  const subjects = Array.from({ length: 1 + random.below(3) }, () => random.pick(SUBJECTS));
  const themes = [...new Set([core, ...common, ...subjects.flat()])];
  return new Generator(random, themes).program();
}

export function sourceOf(tree: Tree, flavour: Flavour): string {
  const source = HELPERS + render(tree);
  return flavour.extension === ".ts" ? source : source.replaceAll(TYPES, "");
}

class Generator {
  readonly #random: Random;
  readonly #themes: Theme[];
  readonly #rules = new Map<string, Rule[]>();
  readonly #scope = new Scope();
  #names = 0;
  #size = 0;

  constructor(random: Random, themes: Theme[]) {
    this.#random = random;
    this.#themes = themes;
    for (const [category, rules] of themes.flatMap((theme) => Object.entries(theme.defines))) {
      this.#rules.set(category, this.#weigh(rules, 1));
    }
    for (const [category, rules] of themes.flatMap((theme) => Object.entries(theme.extends))) {
      this.#rules.get(category)?.push(...this.#weigh(rules, THEME_WEIGHT));
    }
  }

  program(): Tree {
    const top = { values: 0, statements: 0 };
    // What throws here ends the program, so these are kept plain.
    const parts = this.#themes.map((theme) => ({
      ...this.#fill("opening", parseRule(theme.opening), { values: 1, statements: 1 }),
      optional: true,
    }));
    this.#size = Math.min(this.#size, SIZE / 3);
    do parts.push({ ...this.#expand("step", top), optional: true });
    while (this.#size < SIZE);
    this.#size = 0;
    const ending = this.#fill("ending", parseRule("$ending*"), top);
    return { category: "program", optional: false, parts: [...parts, ending] };
  }

  #weigh(rules: string[], factor: number): Rule[] {
    return rules.map((rule) => ({
      tokens: parseRule(rule),
      weight: factor * this.#random.pick(WEIGHTS),
    }));
  }

  #expand(category: string, outer: Depth): Tree {
    this.#size++;
    const isPlain = this.#isPlain(category, outer);
    const variable = isValue(category) ? this.#variableFor(category, isPlain) : undefined;
    if (variable) return { category, optional: false, parts: [variable.name] };
    const rules = this.#rules.get(category) ?? [];
    const usable = rules.filter((rule) => rule.tokens.every((token) => this.#canUse(token)));
    const rule = isPlain ? rules[0] : this.#random.pickWeighted(usable, (each) => each.weight);
    const depth = {
      values: outer.values + (isValue(category) ? 1 : 0),
      statements: outer.statements + (category === "statement" ? 1 : 0),
    };
    return this.#fill(category, rule.tokens, depth);
  }

  #isPlain(category: string, depth: Depth): boolean {
    const isFull = this.#size > 1.3 * SIZE;
    if (isValue(category)) return isFull || this.#random.chance(PLAIN_VALUE[depth.values] ?? 1);
    if (category !== "statement") return this.#size > 2 * SIZE;
    return isFull || this.#random.chance(PLAIN_STATEMENT[depth.statements] ?? 1);
  }

  /** Objects are mostly old ones, so that what is done to them shows later. The nearest are preferred. */
  #variableFor(type: string, isPlain: boolean): Binding | undefined {
    const [plain, other] = PRIMITIVES.includes(type) ? [0.7, 0] : [0.95, 0.4];
    return this.#random.chance(isPlain ? plain : other) ? this.#variable(type, false) : undefined;
  }

  #variable(type: string, assigned: boolean): Binding | undefined {
    const found = this.#scope.find(type, assigned);
    if (found.length === 0) return undefined;
    return this.#random.pick(this.#random.chance(0.5) ? found.slice(-2) : found);
  }

  #canUse(token: Token): boolean {
    if (token.kind === "hole") return this.#rules.has(token.category);
    return token.kind !== "variable" || this.#scope.find(token.type, token.assigned).length > 0;
  }

  #fill(category: string, tokens: Token[], depth: Depth): Tree {
    const names: Record<string, string> = {};
    const nameOf = (number: string): string => (names[number] ??= `v${++this.#names}`);
    const parts = tokens.flatMap((token) => this.#partsOf(token, nameOf, depth));
    return { category, optional: false, parts };
  }

  #partsOf(token: Token, nameOf: (number: string) => string, depth: Depth): (string | Tree)[] {
    switch (token.kind) {
      case "hole":
        return token.repeated
          ? this.#row(token.category, depth)
          : [this.#one(token.category, depth)];
      case "variable":
        return [this.#variable(token.type, token.assigned)?.name ?? "undefined"];
      case "name":
        return [nameOf(token.number)];
      case "directives":
        for (const directive of token.directives) this.#scope.apply(directive, nameOf);
        return [];
      case "open":
        this.#scope.open();
        return [token.text];
      case "close":
        this.#scope.close();
        return [token.text];
      case "text":
        return [token.text];
    }
  }

  #one(category: string, depth: Depth): Tree {
    return { ...this.#expand(category, depth), optional: category === "simple" };
  }

  #row(category: string, depth: Depth): Tree[] {
    const length = this.#size > 1.3 * SIZE ? 1 : this.#random.pick([1, 2, 2, 3]);
    return Array.from({ length }, () => ({ ...this.#expand(category, depth), optional: true }));
  }
}
