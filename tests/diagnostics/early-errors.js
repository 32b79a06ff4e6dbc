with (Math) console.log(/a{2,1}/, 010);
// error at early-errors.js:1:1: strict code cannot use `with`
// error at early-errors.js:1:25: numbers out of order
// error at early-errors.js:1:35: cannot start with a zero
