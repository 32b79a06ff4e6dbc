console.log("plain");
export {};
