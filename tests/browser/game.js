// The real game, on 127.0.0.1 only, read through its UI tree. tests/browser/run sets the scene.
"use strict";

const assert = require("assert/strict");
const { execFileSync, spawn } = require("child_process");
const { once } = require("events");
const fs = require("fs");
const { until } = require("./until");

const { PARLOUR, WORK } = process.env;

const output = (program, ...words) =>
  execFileSync(program, words.map(String), { encoding: "utf8" }).trim();

class Game {
  /** Starts it with no saved data. An array before the options is a command to run in its place. */
  constructor(...options) {
    const [program, ...words] = Array.isArray(options[0]) ? options.shift() : [PARLOUR];
    const folder = fs.mkdtempSync(`${WORK}/game`);
    this.treeFile = `${folder}/tree`;
    const usual = ["--listen", "127.0.0.1:0", "--data-dir", folder, "--ui-tree", this.treeFile];
    this.process = spawn(program, [...words, ...usual, "--seed", "1", ...options], {
      env: { ...process.env, LANGUAGE: "en", SDL_AUDIODRIVER: "dummy" },
      stdio: "inherit",
    });
    this.ended = once(this.process, "exit");
  }

  /** It must end by itself, and with no complaint from a sanitizer. */
  async stop() {
    this.process.kill();
    assert.deepEqual(await this.ended, [0, null], "the game did not end well");
  }

  nodes() {
    assert.equal(this.process.exitCode, null, "the game has ended");
    const tree = fs.existsSync(this.treeFile) ? fs.readFileSync(this.treeFile, "utf8") : "";
    return tree.split("\n").filter(Boolean).map((line) => {
      const [id, , x, y, width, height, value, label] = line.split("\t");
      return { id, x: +x, y: +y, width: +width, height: +height, value, label };
    });
  }

  find(id) {
    return this.nodes().find((node) => node.id === id);
  }

  value(id) {
    return (this.find(id) || {}).value;
  }

  /** Of the nodes PREFIX0, PREFIX1 and so on. */
  values(prefix) {
    const numberOf = ({ id }) => (id.startsWith(prefix) ? Number(id.slice(prefix.length)) : NaN);
    return this.nodes()
      .filter((node) => numberOf(node) >= 0)
      .sort((a, b) => numberOf(a) - numberOf(b))
      .map((node) => node.value);
  }

  node(id) {
    return until(() => this.find(id), id);
  }

  expect(id, value) {
    return until(() => this.value(id) === String(value), `${id} to be ${value}`);
  }

  /** A node's middle, or that share of the way down it. */
  async spot(id, down = 0.5) {
    const { x, y, width, height } = await this.node(id);
    return { x: Math.round(x + width / 2), y: Math.round(y + height * down) };
  }

  async address() {
    const { value } = await this.node("phones.address");
    assert.equal(new URL(value).hostname, "127.0.0.1");
    return value;
  }

  /** Gives it the keyboard, and returns its id. */
  focusWindow() {
    const id = output("xdotool", "search", "--sync", "--onlyvisible", "--pid", this.process.pid);
    output("xdotool", "windowfocus", "--sync", id);
    return id;
  }

  async click(id) {
    await until(() => ![undefined, "disabled"].includes(this.value(id)), `${id} to be usable`);
    const { x, y } = await this.spot(id);
    output("xdotool", "mousemove", "--window", this.focusWindow(), x, y, "click", "--delay", 0, 1);
  }

  cli(...words) {
    return output(`${PARLOUR}-cli`, ...words);
  }

  /** The item to grab for the card that shows, from 0. */
  answer() {
    const items = this.values("item");
    return items.indexOf(this.cli("blitz", "grab", this.value("challenge"), "--table", items));
  }
}

module.exports = { Game, output };
