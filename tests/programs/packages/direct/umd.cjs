(function (root, factory) {
  if (typeof define === "function" && define.amd) define(factory);
  else if (typeof module === "object" && module && module.exports) module.exports = factory();
  else root.umd = factory();
})(this, () => "umd");
