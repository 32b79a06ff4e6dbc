import { app, defineConfig } from "@nts/config";

export default defineConfig({
  products: {
    report: app.jvm({ entry: "report.ts", classPath: ["target/gson-2.15.0.jar"] }),
  },
});
