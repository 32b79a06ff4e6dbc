import { defineConfig, library } from "@nts/config";

export default defineConfig({
  products: {
    basket: library.jvm({ entry: "basket.ts", package: "com.example.shop", className: "Shop" }),
  },
});
