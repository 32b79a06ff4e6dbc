export interface Binding {
  /** Empty for a flag. */
  name: string;
  type: string;
  assignable: boolean;
}

const LOST_IN_ARROW = ["loop", "label", "loopLabel", "async", "generator", "guarded", "return"];
const LOST_IN_FUNCTION = [...LOST_IN_ARROW, "arguments"];

/** The variables and flags that a rule can use, innermost last. */
export class Scope {
  #bindings: Binding[] = [];
  readonly #outer: Binding[][] = [];

  open(): void {
    this.#outer.push(this.#bindings);
  }

  close(): void {
    this.#bindings = this.#outer.pop() ?? [];
  }

  find(type: string, assigned: boolean): Binding[] {
    return this.#bindings.filter((each) => each.type === type && (each.assignable || !assigned));
  }

  /** @param nameOf gives the fresh name that a digit stands for */
  apply(directive: string, nameOf: (number: string) => string): void {
    const [name, type] = directive.split(/[:=]/);
    if (directive === "function" || directive === "arrow") this.#enterFunction(directive);
    else if (directive.startsWith("-")) this.#hide((each) => each.type === directive.slice(1));
    else if (type === undefined) this.#bind("", directive, false);
    else this.#bind(/\d/.test(name) ? nameOf(name) : name, type, directive.includes("="));
  }

  #enterFunction(kind: "function" | "arrow"): void {
    if (kind === "arrow") this.#hide((each) => LOST_IN_ARROW.includes(each.type));
    else this.#hide((each) => LOST_IN_FUNCTION.includes(each.type) || each.name === "this");
    this.#bind("", "return", false);
  }

  #bind(name: string, type: string, assignable: boolean): void {
    this.#bindings = [...this.#bindings, { name, type, assignable }];
  }

  #hide(test: (binding: Binding) => boolean): void {
    this.#bindings = this.#bindings.filter((each) => !test(each));
  }
}
