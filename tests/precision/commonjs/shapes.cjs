const { factor } = require("./factor.cjs");
if (typeof module === "object" && module.exports) exports.area = area;
function area(radius) {
  return radius < 1 ? 0 : factor * radius * radius + area(radius - 1);
}
