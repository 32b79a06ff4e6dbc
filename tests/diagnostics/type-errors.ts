const count: number = "three";
console.log(count.lenght);
// error at type-errors.ts:1:7: is not assignable
// error at type-errors.ts:2:19: does not exist
