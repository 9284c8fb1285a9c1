import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, game } from "../browser/support.js";
import { test as base, built, expectScheme, stepByKeyboard } from "./support.js";

const OPTIONS = [
  "--no-browser",
  "--ip=127.0.0.1",
  "--port=0",
  "--expose-app-in-browser",
  // These would go to the internet.
  "--LabApp.news_url=None",
  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  "--LabApp.extension_manager=readonly",
  ...(process.getuid?.() === 0 ? ["--allow-root"] : []),
];

/** `notebook` is the example's address in a JupyterLab of its own, with none of the user's settings. */
const test = base.extend({
  notebook: async ({ page }, use, info) => {
    const token = randomUUID();
    const folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
    const own = Object.fromEntries(folders.map((name) => [name, info.outputPath(name)]));
    const env = { ...process.env, ...own, JUPYTER_TOKEN: token };
    const cwd = fileURLToPath(built("jupyter"));
    const server = spawn("jupyter-lab", OPTIONS, { cwd, env, stdio: "ignore" });
    const exited = once(server, "exit");
    try {
      const record = `${own.JUPYTER_RUNTIME_DIR}/jpserver-${server.pid}.json`;
      let url;
      await expect(async () => {
        ({ url } = JSON.parse(await readFile(record, "utf8")));
      }).toPass({ timeout: 90_000 });
      await use(`${url}lab/tree/minimax.ipynb?token=${token}`);
      await page.close();
    } finally {
      server.kill();
      await exited;
    }
  },
});

async function runAll(page, notebook) {
  await page.goto(notebook);
  await expect(page.getByText("| Idle")).toBeVisible({ timeout: 90_000 });
  await page.evaluate(() => jupyterapp.commands.execute("notebook:run-all-cells"));
  await expect(game(page).getByRole("tree")).toBeVisible({ timeout: 30_000 });
}

test("each output of the notebook also draws in a frame of its own, as in Colab", async ({
  page,
  notebook,
}) => {
  await runAll(page, notebook);
  const outputs = () =>
    page.evaluate(() =>
      jupyterapp.shell.currentWidget.model
        .toJSON()
        .cells.flatMap(({ outputs = [] }) => outputs.map(({ data }) => data["text/html"])),
    );
  await expect.poll(outputs).toHaveLength(2);
  const documents = await outputs();
  await page.goto("about:blank");
  for (const srcdoc of documents) {
    await page.evaluate((srcdoc) => {
      const frame = document.createElement("iframe");
      document.body.replaceChildren(Object.assign(frame, { srcdoc, sandbox: "allow-scripts" }));
    }, srcdoc);
    await expect(game(page.frameLocator("iframe")).getByRole("tree")).toBeVisible();
  }
});

test("JupyterLab: the keys step the figure, and not the notebook", async ({ page, notebook }) => {
  const command = (...args) => page.evaluate((args) => jupyterapp.commands.execute(...args), args);
  const cells = page.locator(".jp-Notebook .jp-Cell");
  await runAll(page, notebook);

  await stepByKeyboard(page, game(page));
  // To the notebook, the arrows would have meant another cell, and B a new one.
  await expect(cells.nth(1)).toHaveClass(/jp-mod-active/);
  await expect(cells).toHaveCount(4);
  await expectScheme(page, game(page), "light");

  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await expect(cells.nth(2)).toHaveClass(/jp-mod-active/);

  await command("apputils:change-theme", { theme: "JupyterLab Dark" });
  await expect(page.locator("body")).toHaveAttribute("data-jp-theme-light", "false");
  await expect(page.locator("#jupyterlab-splash")).toHaveCount(0);
  await game(page).getByRole("tree").scrollIntoViewIfNeeded();
  await expectScheme(page, game(page), "dark");
});
