/**
 * One line of the report. A row without a target is there for comparison.
 * @typedef {object} Row
 * @property {string} what
 * @property {string} measured
 * @property {string} [baseline]
 * @property {string} [ratio]
 * @property {{ text: string, met: boolean }} [target]
 *
 * @typedef {[name: string, ms: number]} Timing
 */

/**
 * @param {Timing} subject
 * @param {Timing} baseline
 * @param {number} [least] how many times faster the subject should be
 * @returns {Row}
 */
export function faster(subject, baseline, least) {
  const ratio = baseline[1] / subject[1];
  const target = least ? { text: `at least ${least}×`, met: ratio >= least } : undefined;
  return { ...sides(subject, baseline), ratio: `${rounded(ratio)}× faster`, target };
}

/**
 * @param {Timing} subject
 * @param {Timing} baseline
 * @param {number} most how many times as long the subject may take
 * @returns {Row}
 */
export function scales(subject, baseline, most) {
  const ratio = subject[1] / baseline[1];
  const target = { text: `at most ${most}×`, met: ratio <= most };
  return { ...sides(subject, baseline), ratio: `${rounded(ratio)}× the time`, target };
}

/**
 * @param {string} what
 * @param {number} megabytes
 * @param {number} limit
 * @returns {Row}
 */
export function fits(what, megabytes, limit) {
  const target = { text: `under ${limit} MB`, met: megabytes < limit };
  return { what, measured: `${rounded(megabytes)} MB`, target };
}

/**
 * @param {string} what
 * @param {number[]} samples in milliseconds
 * @returns {Row}
 */
export function withinFrame(what, samples) {
  const share = samples.filter((ms) => ms <= 1000 / 60).length / samples.length;
  const target = { text: "at least 95%", met: share >= 0.95 };
  return { what, measured: `${rounded(100 * share)}%`, baseline: "within a 60 Hz frame", target };
}

/** @param {Row[]} rows */
export function printTable(rows) {
  const header = ["What", "Measured", "Baseline", "Ratio", "Target", ""];
  const lines = rows.map(({ what, measured, baseline = "", ratio = "", target }) => {
    const verdict = target ? [target.text, target.met ? "met" : "MISSED"] : ["", ""];
    return [what, measured, baseline, ratio, ...verdict];
  });
  lines.unshift(header);
  const widths = header.map((_, k) => Math.max(...lines.map((line) => line[k]?.length ?? 0)));
  for (const line of lines) {
    const cells = line.map((cell, k) => cell.padEnd(widths[k] ?? 0));
    console.log(cells.join("  ").trimEnd());
  }
}

/**
 * @param {Timing} subject
 * @param {Timing} baseline
 */
function sides([what, ms], [baseline, baselineMs]) {
  return { what, measured: duration(ms), baseline: `${duration(baselineMs)}, ${baseline}` };
}

/** @param {number} ms */
function duration(ms) {
  if (ms < 1) return `${rounded(ms * 1000)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

/** @param {number} value */
function rounded(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
