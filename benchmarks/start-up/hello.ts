// What each variant takes to run this is subtracted from its other times.
console.log("hello");
