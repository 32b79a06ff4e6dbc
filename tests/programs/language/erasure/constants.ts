console.log("nor does one of a const enum");
export const enum Flag {
  First = 1,
  Second = 2,
}
