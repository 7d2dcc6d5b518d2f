// Tells the game of each finger on the canvas.

const MAX_FINGERS = 10;

/**
 * @typedef {object} Finger
 * @property {number} pointerId the browser's
 * @property {boolean} hasMoved in this frame
 * @property {PointerEvent | null} waiting a later move, for the next frame
 */

/** @param {number} value */
const clamp = (value) => Math.min(Math.max(value, 0), 1);

export class Fingers {
  /** @param {HTMLCanvasElement} canvas @param {(message: object) => void} send */
  constructor(canvas, send) {
    this.canvas = canvas;
    this.send = send;
    /**
     * By the game's id.
     * @type {(Finger | null)[]}
     */
    this.fingers = new Array(MAX_FINGERS).fill(null);

    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.lift(event, "up"));
    canvas.addEventListener("pointercancel", (event) => this.lift(event, "cancel"));
    // Safari zooms and shows its magnifier whatever the style sheet says.
    for (const type of ["touchstart", "gesturestart", "contextmenu"]) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
  }

  /** Fingers that are down now count for nothing until they are lifted. */
  forget() {
    this.fingers.fill(null);
  }

  /**
   * -1 for one that is not down.
   * @param {PointerEvent} event
   */
  idOf(event) {
    return this.fingers.findIndex((finger) => finger && finger.pointerId === event.pointerId);
  }

  /** @param {string} phase @param {number} id @param {PointerEvent} event */
  report(phase, id, event) {
    const box = this.canvas.getBoundingClientRect();
    const x = clamp((event.clientX - box.left) / box.width);
    const y = clamp((event.clientY - box.top) / box.height);
    this.send({ type: "pointer", phase, id, x, y, time: event.timeStamp });
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.lift(event, "cancel"); // a mouse's release can go missing
    const id = this.fingers.indexOf(null);
    if (id >= 0 && event.button === 0) {
      this.fingers[id] = { pointerId: event.pointerId, hasMoved: false, waiting: null };
      this.report("down", id, event);
      this.canvas.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const id = this.idOf(event);
    const finger = this.fingers[id];
    if (!finger) {
      return;
    }
    if (finger.hasMoved) {
      finger.waiting = event;
      return;
    }
    this.report("move", id, event);
    finger.hasMoved = true;
    requestAnimationFrame(() => {
      const { waiting } = finger;
      finger.hasMoved = false;
      finger.waiting = null;
      if (waiting && this.fingers[id] === finger) {
        this.move(waiting);
      }
    });
  }

  /** @param {PointerEvent} event @param {"up" | "cancel"} phase */
  lift(event, phase) {
    const id = this.idOf(event);
    if (id >= 0) {
      this.fingers[id] = null;
      this.report(phase, id, event);
    }
  }
}
