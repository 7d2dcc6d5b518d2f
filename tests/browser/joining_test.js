// From the lobby's QR code to a seat, or to being told why not.
"use strict";

const assert = require("assert/strict");
const fs = require("fs");
const { output } = require("./game");
const { UPRIGHT } = require("./phone");
const { runTests } = require("./scene");
const { until } = require("./until");

const RACE = ["--game", "eureka", "--seats", "phone1,keys1"];

/** What a camera reads from the X server's screen, which Xvfb keeps as an XWD file. */
function scanScreen() {
  const dump = fs.readFileSync(`${process.env.WORK}/Xvfb_screen0`);
  const [width, height] = [dump.readUInt32BE(16), dump.readUInt32BE(20)];
  const pixels = dump.subarray(dump.length - width * height * 4);
  const greens = Uint8Array.from({ length: width * height }, (_, i) => pixels[i * 4 + 1]);
  const picture = `${process.env.WORK}/screen.pgm`;
  fs.writeFileSync(picture, Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), greens]));
  try {
    return output("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", picture);
  } catch (error) {
    assert.equal(error.status, 4, error); // it found no code
    return "";
  }
}

async function typeName(game, phone, name) {
  const field = await until(async () => {
    const box = await phone.box("input");
    return box.width > 0 && box;
  }, "the name's field");
  await phone.keepScreenshot("joining");
  await phone.tapAt({ x: field.x + field.width / 2, y: field.y + field.height / 2 });
  await until(() => phone.run(() => document.activeElement.tagName === "INPUT"));

  // As the keyboard does in some browsers.
  await phone.resize({ ...UPRIGHT, height: UPRIGHT.height / 2 });
  await until(async () => (await phone.box("main")).height === UPRIGHT.height / 2);
  for (const text of name) {
    await phone.call("Input.insertText", { text });
  }
  await phone.screenshot(); // by which the page has seen its new size
  assert.equal((await phone.box("canvas")).height, UPRIGHT.height);
  await phone.resize(UPRIGHT);
  assert.equal(await phone.run(() => document.activeElement.value), name);
}

async function isTurnedAway(scene, prepare) {
  const game = scene.start(...RACE);
  const phone = await scene.visit(await game.address(), { prepare });
  await until(async () => /browser/.test(await phone.words()), "advice on the browser");
  await phone.keepScreenshot("no-webgl");
  assert.deepEqual(phone.sent.map(({ type, webgl }) => [type, webgl]), [["hello", false]]);
  assert.equal(game.find("phone1/screen"), undefined);
}

runTests({
  async "a guest scans the lobby's code, and types a name that stays text"(scene) {
    const name = "<b>Zoë</b>";
    const game = scene.start();
    await game.click("blitz.race");
    await game.expect("screen", "lobby");
    await game.click("phones");
    const address = await game.address();
    assert.equal(await until(scanScreen, "a QR code"), address);

    const phone = await scene.visit(address);
    await phone.showsGame();
    await phone.tap("character3");
    await typeName(game, phone, name);
    await phone.keepScreenshot("typed");
    await phone.tap("next");
    await game.expect("seat2.device", "phone1");
    assert.equal(game.value("seat2.name"), name);
    await until(async () => (await phone.box("input")).width === 0, "the field to go");
    assert.equal(await phone.run(() => document.querySelector("b")), null);
    await phone.keepScreenshot("joined");

    await scene.goOn();
    await phone.tap(`item${game.answer()}`);
    await game.expect("seat2.score", 1);
  },

  async "a stale code is told to scan again"(scene) {
    const game = scene.start(...RACE);
    const stale = (await game.address()).replace(/.$/, (last) => (last === "K" ? "M" : "K"));
    const phone = await scene.visit(stale);
    assert.match(await phone.words(), /scan/i);
    await phone.keepScreenshot("stale");
    assert.equal(game.find("phone1/screen"), undefined);
  },

  "a browser without WebGL is told so": (scene) =>
    isTurnedAway(scene, () => (HTMLCanvasElement.prototype.getContext = () => null)),

  "so is one that cannot inflate": (scene) =>
    isTurnedAway(scene, () => delete window.DecompressionStream),
});
