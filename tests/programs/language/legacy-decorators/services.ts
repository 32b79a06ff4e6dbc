console.log("loaded for its metadata");
export class Service {}
export class Other {}
export interface Shape {
  sides: number;
}
export type Name = "a" | "b";
