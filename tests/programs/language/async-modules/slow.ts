console.log("slow begins");
export const slow = await new Promise((resolve) => setTimeout(resolve, 1, "late"));
console.log("slow ends");
