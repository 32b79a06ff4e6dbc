export { Readline } from "../../readline/actions.ts";
export { createInterface, Interface } from "../../readline/promises.ts";
