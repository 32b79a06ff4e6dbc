module.exports = { factor: 3.14 };
