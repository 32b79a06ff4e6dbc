let count = 0;
exports.next = function next() {
  return ++count;
};
