export interface Erased {}
console.log("never evaluated");
