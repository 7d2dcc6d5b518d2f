// A phone is one more screen and one more finger: this joins both to the game.

import { Field } from "./field.js";
import { Link, canInflate } from "./link.js";
import { Painter } from "./painter.js";
import { Fingers } from "./touch.js";

const safeArea = /** @type {HTMLElement} */ (document.querySelector("main"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const input = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const words = /** @type {HTMLElement} */ (document.querySelector("#words"));

/** @param {object} message */
const send = (message) => link.send(message);
const field = new Field(input, send);
const fingers = new Fingers(canvas, send);
let painter = Painter.create(canvas);
let size = { width: 0, height: 0, scale: 0 };

/** Fits the canvas to the screen, and returns whether that changed it. */
function fit() {
  const width = Math.max(safeArea.clientWidth, 1);
  const height = Math.max(safeArea.clientHeight, 1);
  const scale = devicePixelRatio;
  // Some browsers shorten the page to make room for the keyboard.
  const keepsHeight = height === size.height || (field.isTyping && height < size.height);
  if (width === size.width && scale === size.scale && keepsHeight) {
    return false;
  }
  size = { width, height, scale };
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  return true;
}

const link = new Link(location.pathname.split("/")[1].toUpperCase(), {
  hello() {
    fit();
    return { ...size, webgl: painter !== null && canInflate() };
  },
  welcome(reconnecting) {
    words.textContent = reconnecting;
    fingers.forget();
    if (field.isTyping) {
      field.report(false);
    } else {
      field.hide();
    }
  },
  frame(frame) {
    if (painter) {
      painter.apply(frame);
      words.hidden = true;
    }
  },
  field(message) {
    field.show(message);
  },
  lost() {
    words.hidden = false;
    if (painter) {
      painter.forget();
    }
  },
  bye(farewell) {
    field.hide();
    safeArea.hidden = true;
    words.textContent = farewell;
  },
});

new ResizeObserver(() => {
  if (fit()) {
    send({ type: "size", ...size });
  }
}).observe(safeArea);

canvas.addEventListener("pointerup", () => field.leave());

// The images go with the context, and the game sends them all again to a new socket.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault(); // or it is never restored
  link.hold();
});
canvas.addEventListener("webglcontextrestored", () => {
  painter = Painter.create(canvas);
  link.resume();
});

link.connect();
