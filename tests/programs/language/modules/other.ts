console.log("other", import.meta.main);
export const ambiguous = 2;
export default class {}
