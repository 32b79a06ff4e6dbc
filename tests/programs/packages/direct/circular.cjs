require("./circular.mjs");
