import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    app: app.android({
      entry: "shopping.ts",
      id: "com.example.shopping",
      name: "@string/title",
      minSdk: 26,
      compileSdk: 35,
      resources: "res",
    }),
  },
});
