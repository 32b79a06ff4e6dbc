import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    books: app.cli({ entry: "books.ts" }),
  },
});
