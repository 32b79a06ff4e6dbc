console.log("values");
export const value = 1;
export type Name = string;
