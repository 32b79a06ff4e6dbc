import { defineConfig, library } from "@nts/config";

export default defineConfig({
  products: {
    glossary: library.native({ entry: "glossary.ts", linkage: "both", version: "1.0.0" }),
  },
});
