// Plays each game by touch.
"use strict";

const assert = require("assert/strict");
const { SIDEWAYS, UPRIGHT } = require("./phone");
const { runTests } = require("./scene");
const { until } = require("./until");

const tubesOf = (game, seat) => game.values(`seat${seat}.tube`).join();
const mouth = (phone, tube) => phone.spot(`seat1.tube${tube}`, 0.1);

async function solveTubes(game, phone, solution) {
  const change = async (gesture) => {
    const before = tubesOf(game, 1);
    await gesture();
    await until(() => tubesOf(game, 1) !== before, `a change to ${before}`);
  };
  for (const move of solution.split(/\s+/)) {
    if (move.startsWith("f")) {
      await change(() => phone.tap(`seat1.flip${move.slice(1)}`));
      continue;
    }
    const [from, to, balls = game.value(`seat1.tube${from}`).length] = move.split(/[-:]/);
    for (let ball = 0; ball < balls; ball++) {
      await change(async () => phone.drag(await mouth(phone, from), await mouth(phone, to)));
    }
  }
}

async function turnCard(game, phone, card) {
  const before = game.value(`seat1.card${card}`);
  await phone.tap(`seat1.card${card}`);
  await until(() => game.value(`seat1.card${card}`) !== before, `card ${card} to turn`);
}

/** Waits for the page to draw, and the game to lay out, for a screen of that size. */
async function fills(game, phone, { width, height, scale }) {
  const pixels = () => {
    const canvas = document.querySelector("canvas");
    return `${canvas.width}x${canvas.height}`;
  };
  await until(async () => (await phone.run(pixels)) === `${width * scale}x${height * scale}`);
  await until(() => {
    const cards = game.nodes().filter(({ id }) => id.startsWith("phone1/seat1.card"));
    return cards.every((card) => card.x + card.width <= width && card.y + card.height <= height);
  });
}

runTests({
  async "Eureka is won by dragging tubes"(scene) {
    const [game, phone] = await scene.race(["--game", "eureka", "--seats", "phone1,keys1"], {});
    await phone.keepScreenshot("eureka");
    const untouched = tubesOf(game, 2);
    const solution = game.cli("eureka", "solve", tubesOf(game, 1), game.value("challenge"));

    // A finger that the browser takes away must pour nothing, or the solution would not fit.
    await phone.drag(await mouth(phone, 0), await mouth(phone, 1), "Cancel");
    await until(() => phone.sent.some(({ phase }) => phase === "cancel"));

    await solveTubes(game, phone, solution);
    await phone.tap("seat1.call");
    await game.expect("seat1.score", 1);
    assert.equal(tubesOf(game, 2), untouched);
  },

  async "Card Dressage is won on a phone that is turned, and has a notch"(scene) {
    const options = ["--game", "dressage", "--size", "3x3", "--seats", "phone1,keys1"];
    const [game, phone] = await scene.race(options, {});
    const [first, ...rest] = game.cli("dressage", "solve", "3x3").split(",");
    await fills(game, phone, UPRIGHT);
    await turnCard(game, phone, first);
    await phone.keepScreenshot("dressage-upright");

    await phone.resize(SIDEWAYS);
    await phone.call("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, bottom: 20 } });
    const safe = { width: SIDEWAYS.width - 44, height: SIDEWAYS.height - 20 };
    await fills(game, phone, { ...SIDEWAYS, ...safe });
    assert.deepEqual(await phone.box("canvas"), { x: 44, y: 0, ...safe });
    await phone.keepScreenshot("dressage-sideways");
    for (const card of rest) {
      await turnCard(game, phone, card);
    }
    await game.expect("seat1.score", 1);
  },

  async "a large board is pinched, marked and turned"(scene) {
    const options = ["--game", "dressage", "--size", "20", "--seats", "phone1,keys1"];
    const [game, phone] = await scene.race(options, {});
    await phone.keepScreenshot("dressage-whole");
    const { x, y } = await phone.spot("seat1.card210");
    const fingers = (reach) => [-1, 1].map((side, id) => ({ id, x: x + side * reach, y }));
    await phone.touch("Start", ...fingers(25));
    await phone.touch("Move", ...fingers(75));
    await phone.touch("End");
    await until(() => Number(game.value("phone1/seat1.zoom")) > 280, "the board to zoom");

    await phone.touch("Start", await phone.spot("seat1.card211"));
    await until(() => game.find("phone1/seat1.card211").label === "marked", "a mark");
    await phone.touch("End");
    await turnCard(game, phone, 250);
    assert.equal(game.value("seat1.card211"), "down");
    await phone.keepScreenshot("dressage-zoomed");
    await phone.resize(SIDEWAYS);
    await fills(game, phone, SIDEWAYS);
    await phone.keepScreenshot("dressage-zoomed-sideways");
  },

async "two phones race at Ghost Blitz"(scene) {
    const options = ["--game", "blitz", "--seats", "phone1,phone2"];
    const [game, first, second] = await scene.race(options, {}, { screen: SIDEWAYS });
    const item = game.answer();
    await first.tap(`item${(item + 1) % 5}`);
    await game.expect("seat1.state", "out");
    await second.tap(`item${item}`);
    await game.expect("seat2.score", 1);
    assert.equal(game.value("seat1.score"), "0");
    await first.keepScreenshot("blitz-upright");
    await second.keepScreenshot("blitz-sideways");
  },
});
