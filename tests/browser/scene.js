// Runs a file's tests one after another in one browser, each with a game and phones of its own.
"use strict";

const { Chromium } = require("./chromium");
const { Game } = require("./game");
const { Phone } = require("./phone");

class Scene {
  constructor(browser) {
    this.browser = browser;
    this.phones = [];
  }

  start(...options) {
    this.game = new Game(...options);
    return this.game;
  }

  /** The options are those of Phone.open. */
  async visit(address, options) {
    const phone = new Phone(this.browser, this.game, `phone${this.phones.length + 1}`);
    this.phones.push(phone);
    await phone.open(address, options);
    return phone;
  }

  /** Starts a match, and brings a phone to it for each set of options. */
  async race(gameOptions, ...phoneOptions) {
    const game = this.start(...gameOptions);
    const address = await game.address();
    await game.expect("phase", "paused");
    for (const options of phoneOptions) {
      await (await this.visit(address, options)).showsGame();
    }
    await this.goOn();
    return [game, ...this.phones];
  }

  async goOn() {
    await this.game.click("next");
    await this.game.expect("phase", "race");
  }

  async play(test) {
    try {
      await test(this);
      for (const phone of this.phones) {
        await phone.close();
      }
    } catch (error) {
      console.error(this.game.nodes().map(({ id, value }) => `${id}\t${value}`).join("\n"));
      throw error;
    } finally {
      await this.game.stop();
    }
  }
}

/** `tests` are functions of a Scene, by name. A word on the command line picks among them. */
async function runTests(tests, ...browserOptions) {
  const browser = new Chromium(...browserOptions);
  try {
    for (const [name, test] of Object.entries(tests)) {
      if (name.includes(process.argv[2] || "")) {
        console.log(name);
        await new Scene(browser).play(test);
      }
    }
  } finally {
    await browser.stop();
  }
}

module.exports = { runTests };
