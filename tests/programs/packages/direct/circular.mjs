import "./circular.cjs";
