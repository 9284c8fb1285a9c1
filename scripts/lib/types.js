import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

const PUBLIC_MODULES = [
  "www/core/errors.ts",
  "www/core/functions.ts",
  "www/core/types.ts",
  "www/apps/element/types.ts",
  "www/entries/element.ts",
  "www/entries/index.ts",
];

/** Fills `lib/types` with the public modules' declarations, less those marked as internal. */
export function writeTypes() {
  const emit = ["--declaration", "--emitDeclarationOnly", "--stripInternal"];
  const onlyThese = ["--ignoreConfig", "--noResolve", "--noCheck"];
  const folders = ["--rootDir", "www", "--outDir", "lib/types"];
  run("npx", ["tsc", ...emit, ...onlyThese, ...folders, ...PUBLIC_MODULES]);
  copyFileSync(
    join(root, "www/apps/element/jsx.d.ts"),
    join(root, "lib/types/apps/element/jsx.d.ts"),
  );
}
