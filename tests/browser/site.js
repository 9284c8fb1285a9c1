import { serve } from "./serve.js";
import { test as base } from "./support.js";

/** The start of a host's page. It names an icon, so that the browser asks for none. */
export const HEAD = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="icon.svg">`;
export const SCRIPT = `<script src="stone-game.js"></script>`;

/** `site(options)` starts a host as `serve` does, for this test alone, and gives its address. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const hosts = [];
    await use(async (options) => {
      hosts.push(await serve(options));
      return hosts.at(-1).url;
    });
    for (const host of hosts) host.close();
  },
});
