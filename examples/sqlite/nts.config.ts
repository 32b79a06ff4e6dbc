import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    books: app.native({ entry: "books.ts" }),
  },
});
