"use strict";

const { setTimeout: sleep } = require("timers/promises");

const PATIENCE_MS = 30000;

/** Waits for a state, and returns what `look` found. */
async function until(look, what = look.toString()) {
  const deadline = Date.now() + PATIENCE_MS;
  let found;
  while (!(found = await look())) {
    if (Date.now() > deadline) {
      throw new Error(`waited in vain for ${what}`);
    }
    await sleep(20);
  }
  return found;
}

module.exports = { until };
