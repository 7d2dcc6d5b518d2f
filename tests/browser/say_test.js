// Ghost Blitz's Say it, by touch.
"use strict";

const assert = require("assert/strict");
const { SIDEWAYS } = require("./phone");
const { runTests } = require("./scene");

runTests({
  async "the phone that says the answer beats the one that grabs it"(scene) {
    const options = "--game blitz --variant say --seed 5 --seats phone1,phone2".split(" ");
    const [game, first, second] = await scene.race(options, {}, { screen: SIDEWAYS });
    assert.match(game.value("challenge"), /book/);
    const item = game.answer();
    await second.keepScreenshot("say-race");
    await first.tap(`item${item}`);
    await game.expect("seat1.state", "out");
    await second.tap(`name${item}`);
    await game.expect("seat2.score", 1);
    await game.expect("seat2.said", game.value(`item${item}`));
    await first.keepScreenshot("say-upright");
    await second.keepScreenshot("say-sideways");
  },
});
