// Whole checks without a browser: the same runtimes, outside their sandbox.

import { loadPyodide } from "pyodide";
import { solver } from "../../www/apps/check/game.ts";
import {
  interpreterOf,
  JAVASCRIPT_FILES,
  PYTHON_FILES,
} from "../../www/apps/check/interpreters.ts";
import { runCheck } from "../../www/apps/check/run.ts";
import { start } from "../../www/apps/check/sandbox/javascript.js";

const hasNoRoom = () => false;

async function startPython() {
  const pyodide = await loadPyodide();
  for (const [name, text] of Object.entries(PYTHON_FILES)) pyodide.FS.writeFile(name, text);
  const answer = pyodide.pyimport("harness").connect(hasNoRoom);
  return async (method, args) => JSON.parse(answer(method, JSON.stringify(args)));
}

async function startJavaScript() {
  const runtime = await start(JAVASCRIPT_FILES, hasNoRoom);
  return async (method, args) => runtime[method](...structuredClone(args));
}

const started = {};

export async function interpreterFor(language) {
  started[language] ??= language === "python" ? startPython() : startJavaScript();
  return interpreterOf(language, await started[language]);
}

export function checkInNode(language, code, piles) {
  return runCheck(
    { language, code, piles },
    solver,
    () => interpreterFor(language),
    () => {},
  );
}
