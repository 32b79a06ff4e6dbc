// What a command-line tool does for a list of commands, in a folder of its own.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each is a line for the shell, in which `tool` stands for the tool. */
export function resultsOf(tool, commands) {
  const folder = mkdtempSync(join(tmpdir(), "tool-"));
  cpSync(join(import.meta.dirname, "files"), folder, { recursive: true });
  cpSync(
    join(import.meta.dirname, "../../examples/log-stats/access.log"),
    join(folder, "access.log"),
  );
  const definition = `tool() { ${tool.map((_, i) => `"$WORD${i}"`).join(" ")} "$@"; }`;
  const env = { ...process.env, ...Object.fromEntries(tool.map((word, i) => [`WORD${i}`, word])) };
  try {
    return commands.map((command) => {
      const { status, stdout, stderr } = spawnSync("sh", ["-c", `${definition}; ${command}`], {
        cwd: folder,
        env,
        encoding: "utf8",
        timeout: 60_000,
      });
      const files = readdirSync(folder, { recursive: true }).sort();
      return JSON.stringify([command, status, stdout, stderr, files]).replaceAll(folder, "FOLDER");
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
