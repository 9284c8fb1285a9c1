import assert from "node:assert/strict";
import * as api from "stone-game";
// As a server that renders a page does, with no DOM.
import "stone-game/element";

assert.deepEqual(Object.keys(api), ["StoneGameError", "explore", "parsePiles", "solve"]);
assert.equal(api.solve(api.parsePiles("piles = [2,7,9,4,4]")).alice, 10);
assert.equal(api.explore([2, 7, 9, 4, 4]).totals.calls, 17n);
assert.throws(() => api.solve([]), api.StoneGameError);
await assert.rejects(import("stone-game/lib/index.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
