// The page's own styles, rewritten for programs that know neither `var()` nor `light-dark()`.

import type { Theme } from "../../state/settings.ts";
import graph from "../../view/graph/drawing.css?inline";
import map from "../../view/map/drawing.css?inline";
import theme from "../../view/styles/theme.css?inline";
import table from "../../view/table/drawing.css?inline";
import drawing from "../../view/tree/drawing.css?inline";
import figure from "./figure.css?inline";

type Scheme = Exclude<Theme, "auto">;

/** Before each class name, so that a host page's own `.card` or `.title` does not match. */
const PREFIX = "sg-";

/** The markup with the class names that `styleOf` uses. `scope` stays as it is. */
export function withPrefixes(markup: string, scope: string): string {
  return markup.replace(/(?<= class=")[^"]*/g, (names) =>
    names === scope ? names : names.replace(/\S+/g, `${PREFIX}$&`),
  );
}

/** `scope` is the class of the figure's root, so that pasting it into a page restyles nothing else. */
export function styleOf(chosen: Theme, scope: string): string {
  const rules = (scheme: Scheme): string =>
    [figure, drawing, graph, map, table]
      .map((sheet) => scoped(resolved(sheet, scheme), scope))
      .join("");
  if (chosen !== "auto") return rules(chosen);
  return `${rules("light")}@media (prefers-color-scheme:dark){${rules("dark")}}`;
}

function resolved(sheet: string, scheme: Scheme): string {
  return compact(sheet)
    .replace(/var\((--_[\w-]+)\)/g, (_, name: string) => defaultOf(name))
    .replace(/light-dark\(([^,]+),([^)]+)\)/g, scheme === "light" ? "$1" : "$2");
}

/** The theme defines each private property as a public one, with a default. */
function defaultOf(name: string): string {
  const [, value] = new RegExp(`${name}:var\\([\\w-]+,(.+?)\\)[;}]`).exec(compact(theme)) ?? [];
  if (value === undefined) throw new Error(`theme.css has no default for ${name}.`);
  return value;
}

function scoped(sheet: string, scope: string): string {
  return sheet.replace(/[^{}]+(?=\{)/g, (selectors) =>
    selectors.replaceAll(".", `.${PREFIX}`).replace(/[^,]+/g, `.${scope} $&`),
  );
}

function compact(sheet: string): string {
  return sheet
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=[{})])|(?<=[{}(,:;]) /g, "")
    .trim();
}
