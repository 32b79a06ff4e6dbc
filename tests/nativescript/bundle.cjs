// Bundles the app into out/PLATFORM-BUNDLER, as a release build would, and prints the seconds that it took.
// Usage: node bundle.cjs ios|android webpack|esbuild [minified|large]
const path = require("node:path");

const [platform, bundler, variant] = process.argv.slice(2);
const out = path.resolve("out", [platform, bundler, variant].filter(Boolean).join("-"));

function withWebpack() {
  const nativescript = require("@nativescript/webpack");
  nativescript.init({
    [platform]: true,
    production: true,
    appPath: "app",
    appResourcesPath: "App_Resources",
  });
  const config = nativescript.resolveConfig();
  config.output.path = out;
  config.optimization.minimize = variant === "minified";
  if (variant === "large")
    config.entry.bundle.push("moment/min/moment-with-locales.js", "moment/moment.js");
  config.devtool = "source-map";
  return new Promise((resolve, reject) =>
    require("webpack")(config, (failure, stats) =>
      failure || stats.hasErrors()
        ? reject(failure ?? new Error(stats.toString("errors-only")))
        : resolve(),
    ),
  );
}

function withEsbuild() {
  const flags = {
    IOS: platform === "ios",
    APPLE: platform === "ios",
    ANDROID: platform === "android",
  };
  Object.assign(flags, {
    VISIONOS: false,
    DEV: false,
    COMMONJS: true,
    TEST: false,
    CSS_PARSER: "css-tree",
  });
  Object.assign(flags, { UI_USE_XML_PARSER: true, UI_USE_EXTERNAL_RENDERER: false });
  return require("esbuild").build({
    entryPoints: ["app/app.js"],
    outfile: path.join(out, "bundle.js"),
    bundle: true,
    format: "cjs",
    platform: "neutral",
    mainFields: ["module", "main"],
    resolveExtensions: [`.${platform}.js`, ".js", ".json"],
    external: ["~/*", "module", "url", "fs", "path"],
    define: Object.fromEntries(
      Object.entries(flags).map(([name, value]) => [`__${name}__`, JSON.stringify(value)]),
    ),
    minify: variant === "minified",
    sourcemap: true,
    logLevel: "error",
  });
}

void (bundler === "webpack" ? withWebpack() : withEsbuild()).then(() =>
  console.log(process.uptime().toFixed(2)),
);
