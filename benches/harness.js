// Times are compared only within one run, and in turns, so that a busy machine slows both sides.

const WARM_UP_MS = 300;
const SAMPLE_MS = 30;

/**
 * Times each task once a round.
 * @template {string} Name
 * @param {Record<Name, () => unknown>} tasks
 * @param {number} [rounds] an odd number
 * @returns {Record<Name, number>} the median milliseconds of one call
 */
export function medians(tasks, rounds = 15) {
  const runs = Object.entries(tasks).map(([name, task]) => {
    const calls = Math.ceil(SAMPLE_MS / warmUp(task));
    return { name, task, calls, samples: /** @type {number[]} */ ([]) };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { task, calls, samples } of runs) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) task();
      samples.push((performance.now() - start) / calls);
    }
  }
  const entries = runs.map(({ name, samples }) => [name, median(samples)]);
  return Object.fromEntries(entries);
}

/** @param {number[]} samples */
export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? NaN;
}

/**
 * Lets the engine optimize a task.
 * @param {() => unknown} task
 * @returns {number} roughly the milliseconds of one call
 */
function warmUp(task) {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < WARM_UP_MS; calls++) task();
  return (performance.now() - start) / calls;
}
