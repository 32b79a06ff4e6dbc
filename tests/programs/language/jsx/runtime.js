const recording = (name) =>
  function (...parts) {
    return { [name]: parts, receiver: typeof this };
  };
export const jsx = recording("jsx");
export const jsxs = recording("jsxs");
export const createElement = recording("createElement");
export const Fragment = "fragment";
