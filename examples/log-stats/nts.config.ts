import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    "log-stats": app.native({ entry: "cli.ts", optimise: "size" }),
  },
});
