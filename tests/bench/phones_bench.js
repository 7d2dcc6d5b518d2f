// The parts of tests/bench/phones.
"use strict";

const { spawn } = require("child_process");
const { once } = require("events");
const fs = require("fs");
const path = require("path");
const { setTimeout: sleep } = require("timers/promises");
const { Chromium } = require("../browser/chromium");
const { Game } = require("../browser/game");
const { Phone } = require("../browser/phone");
const { until } = require("../browser/until");
const { Client, SCREEN } = require("./phones_client");

const CARDS = Number(process.env.PARLOUR_CARDS || 100);
const CARDS_A_LINK = 10;
const LEAD_MS = 30;
const JITTER_MS = 40;
const TOUCHES = 300;
const QUIET_MS = 120;
const AWAY_SECONDS = 20;
const DRAG_SECONDS = 10;

const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const spread = (values, ...shares) => shares.map((share) => percentile(values, share).toFixed(1));

/** Runs `play` on a match that waits for its phones. */
async function withGame(options, play) {
  const game = new Game(...options);
  const clients = [];
  const seat = async (delay) => {
    const client = new Client(await game.address(), delay);
    clients.push(client);
    await until(() => client.frames > 0, "a first frame");
    return client;
  };
  try {
    await play(game, seat);
  } finally {
    clients.forEach((client) => client.close());
    await game.stop();
  }
}

async function begin(game) {
  await game.click("next");
  await game.expect("phase", "race");
}

/** Runs in the page. */
function noteFirstPicture() {
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (...values) {
    window.firstPictureAt = window.firstPictureAt || performance.now();
    drawArrays.apply(this, values);
  };
}

async function joining() {
  console.log(`Joining, in Chromium at ${SCREEN.width} x ${SCREEN.height} x ${SCREEN.scale}`);
  const browser = new Chromium();
  const visit = async (game, title, goOn) => {
    const phone = new Phone(browser, game, "phone1");
    await phone.open(await game.address(), { screen: SCREEN, prepare: noteFirstPicture });
    const time = await until(() => phone.run(() => window.firstPictureAt));
    const kilobytes = () => `${Math.round(phone.wifi.bytesToPhone / 1000)} KB`;
    let line = `  ${title}: first picture after ${Math.round(time)} ms and ${kilobytes()}`;
    if (goOn) {
      await goOn(game);
      await sleep(500);
      line += `; ${kilobytes()} with the countdown and the board`;
    }
    console.log(line);
    await phone.close();
  };
  try {
    const race = (name) => ["--game", name, "--seats", "phone1,keys1"];
    await withGame(race("eureka"), (game) => visit(game, "while Chromium itself starts"));
    for (const name of ["eureka", "dressage", "blitz"]) {
      await withGame(race(name), (game) => visit(game, name, begin));
    }
    await withGame([], async (game) => {
      await game.click("eureka.race");
      await game.click("phones");
      await visit(game, "lobby");
    });
  } finally {
    await browser.stop();
  }
}

async function returning() {
  const browser = new Chromium();
  const goAndReturn = async (game) => {
    const phone = new Phone(browser, game, "phone1");
    await phone.open(await game.address(), { screen: SCREEN });
    await phone.showsGame();
    await begin(game);
    const time = async (title, comeBack) => {
      const start = performance.now();
      await comeBack();
      await phone.showsGame();
      console.log(`  ${title}: ${Math.round(performance.now() - start)} ms`);
    };
    console.log("From returning to having a picture again, in Chromium");
    await time("a reload", () => phone.reload());
    phone.wifi.cut();
    await sleep(AWAY_SECONDS * 1000);
    await time(`after ${AWAY_SECONDS} s without Wi-Fi`, () => phone.wifi.mend());
    await phone.close();
  };
  try {
    await withGame(["--game", "eureka", "--seats", "phone1,keys1"], goAndReturn);
  } finally {
    await browser.stop();
  }
}

/** Each touch waits for a still picture, so that the next frame is its own. */
function touches() {
  return withGame(["--game", "dressage", "--seats", "phone1,keys1"], async (game, seat) => {
    const client = await seat();
    await begin(game);
    const card = await game.spot("phone1/seat1.card1");
    const times = [];
    while (times.length < TOUCHES) {
      await until(() => performance.now() - client.lastFrameAt > QUIET_MS, "a still picture");
      const start = performance.now();
      client.tap(card);
      await once(client, "frame");
      times.push(client.lastFrameAt - start);
    }
    const [median, nearlyAll, worst] = spread(times, 0.5, 0.99, 1);
    console.log(`Touch to the changed frame arriving, ${TOUCHES} cards turned`);
    console.log(`  median ${median} ms, 99% ${nearlyAll} ms, worst ${worst} ms`);
  });
}

function usageOf({ process: { pid } }) {
  const [, kibibytes] = /VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"));
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return { mebibytes: kibibytes / 1024, seconds: (Number(user) + Number(system)) / 100 };
}

const phoneNames = (count) => Array.from({ length: count }, (_, i) => `phone${i + 1}`);

/** Seats phones first in a race at Eureka, and has each circle a tube until `meanwhile` is done. */
async function drag(game, seat, names, meanwhile) {
  const clients = [];
  while (clients.length < names.length) {
    clients.push(await seat());
  }
  await begin(game);
  const tubes = await Promise.all(
    names.map((name, i) => game.spot(`${name}/seat${i + 1}.tube1`, 0.1))
  );
  clients.forEach((client, i) => {
    client.finger("down", tubes[i]);
    client.bytes = client.frames = 0;
  });
  const mover = setInterval(() => {
    const turn = performance.now() / 200;
    clients.forEach((client, i) => {
      const { x, y } = tubes[i];
      client.finger("move", { x: x + 60 * Math.cos(turn + i), y: y + 30 * Math.sin(turn + i) });
    });
  }, 1000 / 60);
  await meanwhile(clients);
  clearInterval(mover);
  return clients;
}

/** Runs one of the window's benchmarks, which prints its figures and ends by itself. */
function dragBeside(title, [bench, ...words], names, otherSeats) {
  console.log(title);
  const options = ["--game", "eureka", "--seats", [...names, ...otherSeats].join()];
  const command = [path.join(path.dirname(process.env.PARLOUR), bench), ...words];
  return withGame([command, ...options, "--renderer", "software"], (game, seat) =>
    drag(game, seat, names, (clients) => {
      clients.forEach((client) => client.socket.removeAllListeners("close"));
      return game.ended;
    })
  );
}

async function beside() {
  const frames = ["frame-bench", "phones", "--window", "1920x1080"];
  await dragBeside("The window's frames, with eight phones dragging", frames, phoneNames(8), []);
  await dragBeside("Stamps, with seven phones dragging", ["press-bench"], phoneNames(7), ["keys1"]);
}

function crowd() {
  const names = phoneNames(8);
  return withGame(["--game", "eureka", "--seats", names.join()], async (game, seat) => {
    await game.address();
    const alone = usageOf(game);
    let before;
    const clients = await drag(game, seat, names, () => {
      before = usageOf(game);
      return sleep(DRAG_SECONDS * 1000);
    });
    const after = usageOf(game);
    const rate = (key) =>
      clients.reduce((sum, client) => sum + client[key], 0) / clients.length / DRAG_SECONDS;
    const memory = (after.mebibytes - alone.mebibytes) / clients.length;
    const load = (100 * (after.seconds - before.seconds)) / DRAG_SECONDS;
    console.log(`Eight phones dragging for ${DRAG_SECONDS} s`);
    const traffic = `${(rate("bytes") / 1000).toFixed(1)} KB and ${rate("frames").toFixed(0)}`;
    console.log(`  each: ${traffic} frames a second, and ${memory.toFixed(1)} MiB in the game`);
    console.log(`  the game: ${after.mebibytes.toFixed(0)} MiB, and ${load.toFixed(0)}% of a core`);
  });
}

/* A racer is a function that takes aim at an item, and returns the function that grabs it. */

const phoneRacer = (game, client, name) => async (item) => {
  const point = await game.spot(`${name}/item${item}`);
  return () => client.tap(point);
};

/** xdotool is already running, since starting it takes longer than the lead. */
const keysRacer = (game, xdotool) => (item) => {
  const key = game.value("seat2.keys").split(",")[item].toLowerCase();
  return () => xdotool.stdin.write(`key --delay 0 ${key}\n`);
};

/** Returns whether the leader alone took the card, and by how much it really led. */
async function raceForCard(game, racers, round, leader) {
  await game.expect("round", round);
  await game.expect("phase", "race");
  const scores = () => [1, 2].map((seat) => Number(game.value(`seat${seat}.score`)));
  const before = scores();
  const item = game.answer();
  const grabs = await Promise.all(racers.map((aim) => aim(item)));
  await sleep(400); // as a quick player does

  const start = performance.now();
  grabs[leader]();
  await sleep(LEAD_MS - 2);
  while (performance.now() - start < LEAD_MS) {
    // A timer is not exact enough.
  }
  const lead = performance.now() - start;
  grabs[1 - leader]();
  await until(() => game.value("phase") !== "race", "the verdict");
  const gains = scores().map((score, seat) => score - before[seat]);
  return { isFair: gains[leader] === 1 && gains[1 - leader] === 0, leader, lead };
}

/** The seats take turns to lead. From match to match one link gets slower, and the other faster. */
async function races(title, seats, secondRacer) {
  const link = (share) => () => 20 + 130 * share + JITTER_MS * Math.random();
  const matches = Math.ceil(CARDS / CARDS_A_LINK);
  const results = [];
  for (let match = 0; match < matches; match++) {
    const share = matches > 1 ? match / (matches - 1) : 1;
    await withGame(["--game", "blitz", "--seats", seats], async (game, seat) => {
      const racers = [
        phoneRacer(game, await seat(link(share)), "phone1"),
        await secondRacer(game, () => seat(link(1 - share))),
      ];
      await begin(game);
      for (let round = 1; round <= CARDS_A_LINK && results.length < CARDS; round++) {
        results.push(await raceForCard(game, racers, round, results.length % 2));
      }
    });
  }
  const won = (some) => `${some.filter(({ isFair }) => isFair).length} of ${some.length}`;
  const [median, longest] = spread(results.map(({ lead }) => lead), 0.5, 1);
  console.log(`${title}, at 20 to 150 ms each way and up to ${JITTER_MS} ms more for each message`);
  console.log(`  a lead of ${LEAD_MS} ms wins ${won(results)}`);
  seats.split(",").forEach((name, seat) => {
    console.log(`  with ${name} leading: ${won(results.filter(({ leader }) => leader === seat))}`);
  });
  console.log(`  the leads as played: median ${median} ms, longest ${longest} ms`);
}

async function keys() {
  const xdotool = spawn("xdotool", ["-"], { stdio: ["pipe", "inherit", "inherit"] });
  try {
    await races("Phone against keys", "phone1,keys1", (game) => keysRacer(game, xdotool));
  } finally {
    xdotool.stdin.end();
  }
}

function rivals() {
  return races("Phone against phone", "phone1,phone2", async (game, seat) =>
    phoneRacer(game, await seat(), "phone2")
  );
}

async function main(asked) {
  const parts = { joining, returning, touches, crowd, beside, keys, rivals };
  const names = Object.keys(parts);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown) {
    console.error(`There is no part "${unknown}". The parts are ${names.join(", ")}.`);
    process.exit(2);
  }
  for (const name of asked.length > 0 ? asked : names) {
    await parts[name]();
  }
}

main(process.argv.slice(2));
