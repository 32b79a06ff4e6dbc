module.exports = "named only in a table";
