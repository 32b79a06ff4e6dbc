import "addon";
// error at node_modules/addon/index.js:1:26: is a native addon
