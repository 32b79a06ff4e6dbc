// A `before-buildIOS` hook for the NativeScript CLI. In a release build it gives Xcode's metadata generator the
// lists that `nts metadata trim ios` writes. See docs/metadata.md.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const NTS = path.join(__dirname, "..", "nts");
const LISTS = ["whitelist.mdg", "blacklist.mdg"];
const MARK = "// Written by nts for a release build.\n";

/** Puts back what the CLI wrote, unless it has written a newer list since. */
function restore(list) {
  const saved = `${list}.saved`;
  if (fs.existsSync(list) && fs.readFileSync(list, "utf8").startsWith(MARK)) {
    fs.rmSync(list);
    if (fs.existsSync(saved)) fs.renameSync(saved, list);
  }
  fs.rmSync(saved, { force: true });
}

function replace(list, trimmed) {
  if (fs.existsSync(list)) fs.renameSync(list, `${list}.saved`);
  fs.writeFileSync(list, MARK + (fs.existsSync(trimmed) ? fs.readFileSync(trimmed, "utf8") : ""));
}

// The CLI goes by the parameter's name.
module.exports = function (hookArgs) {
  const { projectRoot, projectData, buildData } = hookArgs;
  for (const name of LISTS) restore(path.join(projectRoot, name));
  if (!buildData.release) return;

  const bundle = path.join(projectRoot, projectData.projectName, "app");
  const out = path.join(projectRoot, "build", "trim");
  fs.rmSync(out, { recursive: true, force: true });
  const options = { cwd: projectData.projectDir, stdio: "inherit" };
  const { status, error } = spawnSync(
    NTS,
    ["metadata", "trim", "ios", bundle, "--out", out],
    options,
  );
  if (status !== 0) throw error ?? new Error("nts could not trim the metadata; see above");
  for (const name of LISTS) replace(path.join(projectRoot, name), path.join(out, name));
};
