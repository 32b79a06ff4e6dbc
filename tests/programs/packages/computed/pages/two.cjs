exports.page = 2;
