import { count } from "./counter.cts";
export = [count];
