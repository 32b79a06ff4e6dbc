console.log("a type import evaluates nothing");
export type Unused = object;
