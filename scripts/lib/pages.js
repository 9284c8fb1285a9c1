import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const ASSETS = `<link rel="stylesheet" href="page.css">
    <script defer src="page.js"></script>`;

/** Stays on screen only if the script does not run. */
const NOTICE = `<p>Loading. If this stays, turn on JavaScript or use a newer browser:
        Chrome or Edge 123, Firefox 128 or Safari 17.5.</p>`;

/** Writes the HTML pages to `dist/`. */
export function writePages() {
  const page = readFileSync(join(root, "index.html"), "utf8")
    .replace("<!-- assets -->", ASSETS)
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/s, NOTICE);
  writeFileSync(join(root, "dist/index.html"), page);
  copyFileSync(join(root, "www/apps/page/embed.html"), join(root, "dist/embed.html"));

  // It shares the site's script, which other examples have beside them.
  const tutorial = readFileSync(join(root, "examples/tutorial/index.html"), "utf8");
  mkdirSync(join(root, "dist/tutorial"), { recursive: true });
  writeFileSync(join(root, "dist/tutorial/index.html"), tutorial.replace('src="', 'src="../'));
}
