// Child processes, and looking up names.
import { rmSync } from "node:fs";
import { badArguments } from "./arguments.ts";
import { blocking } from "./blocking.ts";
import { children } from "./children.ts";
import { folder } from "./kit.ts";
import { names } from "./names.ts";

badArguments();
blocking();
await children();
await names();
rmSync(folder, { recursive: true });
