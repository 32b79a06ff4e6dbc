import { a } from "./absent.ts";
import { b } from "absent-package";
console.log(a, b);
// error at missing-imports.ts:1:19: ./absent.ts
// error at missing-imports.ts:2:19: absent-package
