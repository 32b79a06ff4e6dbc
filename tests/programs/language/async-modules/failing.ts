console.log("failing");
export const never = await Promise.reject(new Error("failed"));
