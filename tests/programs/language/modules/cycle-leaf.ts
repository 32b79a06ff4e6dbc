export const afterB = "leaf";
