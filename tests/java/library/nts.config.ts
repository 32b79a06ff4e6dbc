import { defineConfig, library } from "@nts/config";

export default defineConfig({
  products: { kit: library.jvm({ entry: "kit.ts", package: "com.example.kit" }) },
});
