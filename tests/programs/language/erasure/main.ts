// Without verbatimModuleSyntax an import that only types use is erased, and without
// useDefineForClassFields a field is assigned rather than defined.
import { Erased } from "./erased.ts";
import * as alsoErased from "./erased.ts";
import { Flag } from "./constants.ts";
import * as barrel from "./barrel.ts";

const typed: Erased | alsoErased.Erased | null = null;
console.log(typed, Flag.Second, Object.keys(barrel));

class Base {
  set hooked(value: string) {
    console.log("the setter gets", value);
  }
  kept = "base";
}
class Derived extends Base {
  hooked = "assigned";
  kept: string;
  absent?: number;
  copy = this.given;
  static unset: number;
  static count = 1;
  constructor(public given: number) {
    super();
  }
}
console.log(new Derived(5), Derived);
