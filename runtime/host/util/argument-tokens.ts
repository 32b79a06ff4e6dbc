// A command line as tokens, for `parseArgs`.

export interface OptionRule {
  type: "string" | "boolean";
  short: string | undefined;
  multiple: boolean;
  fallback: unknown;
}

export interface OptionToken {
  kind: "option";
  name: string;
  rawName: string;
  index: number;
  value: string | undefined;
  inlineValue: boolean | undefined;
}

export type Token =
  | OptionToken
  | { kind: "positional"; index: number; value: string }
  | { kind: "option-terminator"; index: number };

export class Tokenizer {
  args: string[];
  rules: Map<string, OptionRule>;
  tokens: Token[] = [];
  index = 0;
  isTerminated = false;

  constructor(args: string[], rules: Map<string, OptionRule>) {
    this.args = args;
    this.rules = rules;
  }

  run(): Token[] {
    for (; this.index < this.args.length; this.index++) {
      const value = this.args[this.index];
      if (this.isTerminated || value.length < 2 || value[0] !== "-") {
        this.addPositional(value);
      } else if (value === "--") {
        this.terminate();
      } else if (value[1] === "-") {
        this.readLong(value);
      } else {
        this.readShorts(value);
      }
    }
    return this.tokens;
  }

  addPositional(value: string): void {
    this.tokens.push({ kind: "positional", index: this.index, value });
  }

  terminate(): void {
    this.tokens.push({ kind: "option-terminator", index: this.index });
    this.isTerminated = true;
  }

  takesValue(name: string): boolean {
    return this.rules.get(name)?.type === "string";
  }

  longName(letter: string): string {
    for (const [name, rule] of this.rules) if (rule.short === letter) return name;
    return letter;
  }

  readLong(word: string): void {
    if (!word.includes("=", 3)) {
      this.addOption(word.slice(2), word, undefined);
      return;
    }
    const equals = word.indexOf("=");
    this.addOption(word.slice(2, equals), word.slice(0, equals), word.slice(equals + 1));
  }

  /** The first that takes a value takes the rest of the word. A dash among them counts as "--". */
  readShorts(word: string): void {
    for (let i = 1; i < word.length; i++) {
      if (this.isTerminated) this.addPositional(`-${word[i]}`);
      else if (word[i] === "-") this.terminate();
      if (this.isTerminated) continue;
      const name = this.longName(word[i]);
      const hasValue = this.takesValue(name) && i + 1 < word.length;
      this.addOption(name, `-${word[i]}`, hasValue ? word.slice(i + 1) : undefined);
      if (hasValue) return;
    }
  }

  addOption(name: string, rawName: string, inline: string | undefined): void {
    const index = this.index;
    const takesNext = inline === undefined && this.takesValue(name) && index + 1 < this.args.length;
    const value = takesNext ? this.args[++this.index] : inline;
    const inlineValue = value === undefined ? undefined : !takesNext;
    this.tokens.push({ kind: "option", name, rawName, index, value, inlineValue });
  }
}
