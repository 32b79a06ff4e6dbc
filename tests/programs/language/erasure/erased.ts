console.log("an erased import evaluates nothing");
export class Erased {}
export interface Shape {
  sides: number;
}
