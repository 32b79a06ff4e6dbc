module.exports = (name) => require(name);
module.exports.table = { mentioned: "./mentioned.js", data: "./absent.txt" };
