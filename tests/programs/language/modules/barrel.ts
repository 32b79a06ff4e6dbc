export * from "./counter.ts";
export * from "./other.ts";
export * as counter from "./counter.ts";
export { increment as renamed } from "./counter.ts";
export { default } from "./other.ts";
