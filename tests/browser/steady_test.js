// Tilts a tube by touch.
"use strict";

const assert = require("assert/strict");
const { runTests } = require("./scene");

runTests({
  async "a finger pours by tipping a tube, and spills beside the mouth"(scene) {
    const options = ["--variant", "steady", "--seed", "7", "--seats", "phone1,mouse"];
    const [game, phone] = await scene.race(options, {});
    const spot = (tube, down) => phone.spot(`seat1.tube${tube}`, down);

    await phone.touch("Start", await spot(0, 0.1));
    await phone.touch("Move", await spot(1, 0.1));
    await game.expect("phone1/seat1.landing", 1);
    await phone.touch("Move", await spot(1, 0.5));
    await game.expect("seat1.tube1", "RRP");
    await phone.keepScreenshot("steady-pour");
    await game.expect("seat1.tube1", "RRPP");
    await phone.touch("End");

    const [first, second] = [await spot(0, 0.1), await spot(1, 0.7)];
    const gap = (first.x + second.x) / 2;
    await phone.touch("Start", await spot(2, 0.1));
    await phone.touch("Move", { x: gap, y: first.y });
    await game.expect("phone1/seat1.landing", "drop");
    await phone.keepScreenshot("steady-gap");
    await phone.touch("Move", { x: gap, y: second.y });
    await game.expect("seat1.state", "out");
    await phone.keepScreenshot("steady-spill");
    assert.equal(game.values("seat1.tube").join(), ",RRPP,GG");
  },
});
