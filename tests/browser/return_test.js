// A phone that goes away pauses the match, and comes back to its own seat and board.
"use strict";

const assert = require("assert/strict");
const { runTests } = require("./scene");
const { until } = require("./until");

const OPTIONS = ["--game", "dressage", "--size", "3x3", "--seats", "keys1,phone1"];

/** Whether each card looks face up on the phone: its corner is then cream, and not teal. */
async function cardsSeen(game, phone) {
  const cards = game.nodes().filter(({ id }) => id.startsWith("phone1/seat2.card"));
  const corners = cards.map(({ x, y, width, height }) => ({
    x: x + width * 0.8,
    y: y + height * 0.2,
  }));
  return (await phone.coloursAt(corners)).map(([red]) => red > 200).join();
}

/** Takes a phone away and back in each of these ways. */
async function comeAndGo(scene, phoneOptions, ...absences) {
  const [game, phone] = await scene.race(OPTIONS, phoneOptions);
  const board = () => game.values("seat2.card").map((card) => card === "up").join();
  const turn = async (card) => {
    const before = board();
    await phone.tap(`seat2.card${card}`);
    await until(() => board() !== before, `card ${card} to turn`);
    await until(async () => (await cardsSeen(game, phone)) === board(), "it to show");
  };
  await turn(1);
  for (const [number, absence] of absences.entries()) {
    const before = board();
    await absence(game, phone);
    await game.expect("phase", "paused");
    await phone.showsGame();
    await scene.goOn();
    assert.equal(board(), before);
    await turn(number + 2);
  }
}

async function isAway(game, phone) {
  await game.expect("phase", "paused");
  assert.match(await until(() => phone.words()), /Wi-Fi/);
}

const reload = (game, phone) => phone.reload();

async function loseWifi(game, phone) {
  phone.wifi.cut();
  await isAway(game, phone);
  await phone.keepScreenshot("reconnecting");
  phone.wifi.mend();
}

async function lock(game, phone) {
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await phone.run(setHidden, true);
  await isAway(game, phone);
  await phone.run(setHidden, false);
}

async function loseContext(game, phone) {
  await phone.run(() => {
    const gl = document.querySelector("canvas").getContext("webgl");
    window.loser = gl.getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await isAway(game, phone);
  await phone.run(() => window.loser.restoreContext());
}

function blockStorage() {
  Object.defineProperty(window, "sessionStorage", {
    get() {
      throw new DOMException("Cookies are blocked.", "SecurityError");
    },
  });
}

runTests({
  "after a reload, and after losing Wi-Fi": (scene) => comeAndGo(scene, {}, reload, loseWifi),
  "after locking, and after losing its images, even without storage": (scene) =>
    comeAndGo(scene, { prepare: blockStorage }, lock, loseContext),
});
