// `npm start`: builds the page, serves it and opens it.

import { build } from "./lib/build.js";
import { root } from "./lib/shell.js";

await build();
const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  preview: {
    port: Number(process.env.PORT ?? 4173),
    open: process.stdout.isTTY && !process.env.CI,
  },
});
console.log(`Stone Game is at ${server.resolvedUrls?.local[0]}`);
