import shared from "../../playwright.config.js";

export default {
  ...shared,
  testDir: ".",
  outputDir: "../../test-results/hosts",
  workers: 1,
  timeout: 180_000,
  use: { ...shared.use, viewport: { width: 1280, height: 900 } },
};
