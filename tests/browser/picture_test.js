// The page paints what the window does.
"use strict";

const assert = require("assert/strict");
const { execFileSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const { runTests } = require("./scene");

// In levels of 255. The window dithers its light, and does not smooth a turned quad's very edge.
const MAX_DIFFERENCE = 8;
const MAX_MEAN_DIFFERENCE = 1;

/** Runs in the page, on a canvas of its own. Returns its pixels, from the bottom row up. */
async function paint(recording) {
  const { Painter } = await import("/page/painter.js");
  const painter = Painter.create(document.createElement("canvas"));
  for (let rest = Uint8Array.fromBase64(recording); rest.length > 0; ) {
    const end = 4 + new DataView(rest.buffer).getUint32(rest.byteOffset, true);
    painter.apply(rest.subarray(4, end));
    rest = rest.subarray(end);
  }
  painter.paint();
  const { gl, width, height } = painter;
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { width, height, pixels: pixels.toBase64() };
}

runTests({
  async "lit tiles, panels, text, and tinted and turned pictures look the same"(scene) {
    const build = path.dirname(process.env.PARLOUR);
    const frames = `${process.env.WORK}/frames`;
    const expected = execFileSync(`${build}/sampler`, [`${build}/res/`, frames], {
      maxBuffer: Infinity,
    });
    const game = scene.start("--game", "blitz", "--seats", "phone1,keys1");
    const phone = await scene.visit(await game.address());
    const { width, height, pixels } = await phone.run(paint, fs.readFileSync(frames, "base64"));
    const actual = Buffer.from(pixels, "base64");
    assert.equal(actual.length, expected.length);

    let sum = 0;
    let worst = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        for (let channel = 0; channel < 3; channel++) {
          const rgb = actual[((height - 1 - y) * width + x) * 4 + channel];
          const difference = Math.abs(rgb - expected[(y * width + x) * 4 + 2 - channel]);
          sum += difference;
          worst = Math.max(worst, difference);
        }
      }
    }
    const mean = sum / (width * height * 3);
    console.log(`They differ by ${mean.toFixed(2)} on average, and by ${worst} at worst.`);
    assert.ok(mean <= MAX_MEAN_DIFFERENCE && worst <= MAX_DIFFERENCE);
  },
});
