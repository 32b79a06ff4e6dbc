module.exports = "nested";
