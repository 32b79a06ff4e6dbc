import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    "json-service": app.native({ entry: "server.ts" }),
  },
});
