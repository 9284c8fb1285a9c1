// Exported SVG, as a program that is not a browser draws it.

import { execFileSync } from "node:child_process";
import { describe, expect, test, vi } from "vitest";
import { KINDS, stoneGame } from "./command.js";

vi.setConfig({ testTimeout: 60_000 });

const render = (svg) => execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 26 });

describe.each(KINDS)("%s", (flags) => {
  const { stdout: svg } = stoneGame(["figure", ...flags.split(" ")]);
  const picture = render(svg);

  test("it needs no clipping, which Inkscape does not do", () => {
    const unclipped = svg.replace(/(?<!^)<svg /g, '<svg style="overflow:visible" ');
    expect(render(unclipped).equals(picture)).toBe(true);
  });

  test("no space is dropped between two styles", () => {
    const atRunEnd = / (?=<\/?tspan)|(?<=<\/?tspan[^>]*>) /g;
    expect(svg).toMatch(atRunEnd);
    // No program drops a no-break space, which is as wide.
    expect(render(svg.replace(atRunEnd, "\u00a0")).equals(picture)).toBe(true);
  });

  test("the styles reach what is drawn", () => {
    expect(render(svg.replaceAll("#566073", "#008000")).equals(picture)).toBe(false);
  });
});
