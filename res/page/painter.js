// Holds the images and quads that the game sends, and draws them. app/gfx/wire.c has the format.

const QUAD_SIZE = 48;
const CORNERS = [0, 1, 2, 1, 2, 3]; // of two triangles, in reading order
const VERTEX_WORDS = 5; // x, y, u, v and the light
const QUAD_WORDS = CORNERS.length * VERTEX_WORDS;

const VERTEX_SHADER = `
  attribute vec4 place;
  attribute vec4 light;
  varying vec2 source;
  varying vec4 tint;
  void main() {
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
    source = place.zw;
    tint = light;
  }`;

const FRAGMENT_SHADER = `
  precision highp float;
  uniform sampler2D image;
  varying vec2 source;
  varying vec4 tint;
  void main() {
    gl_FragColor = (texture2D(image, source) * tint).bgra;
  }`;

/** @typedef {{texture: WebGLTexture | null, width: number, height: number}} Picture */

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.source = bytes;
    this.at = 0;
  }

  /** @param {number} size @returns {number} where those bytes begin */
  skip(size) {
    this.at += size;
    return this.at - size;
  }

  u16() {
    return this.view.getUint16(this.skip(2), true);
  }

  u32() {
    return this.view.getUint32(this.skip(4), true);
  }

  f32() {
    return this.view.getFloat32(this.skip(4), true);
  }

  /** @param {number} size */
  bytes(size) {
    return this.source.subarray(this.skip(size), this.at);
  }
}

/** @param {WebGLRenderingContext} gl */
function prepare(gl) {
  const program = /** @type {WebGLProgram} */ (gl.createProgram());
  /** @param {number} type @param {string} source */
  const attach = (type, source) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, VERTEX_SHADER);
  attach(gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
  gl.bindAttribLocation(program, 0, "place");
  gl.bindAttribLocation(program, 1, "light");
  gl.linkProgram(program);
  gl.useProgram(program);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, VERTEX_WORDS * 4, 0);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_WORDS * 4, 16);
  gl.enableVertexAttribArray(0);
  gl.enableVertexAttribArray(1);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** @param {WebGLRenderingContext} gl @param {Reader} reader @returns {Picture} */
function readPicture(gl, reader) {
  const width = reader.u16();
  const height = reader.u16();
  const pixels = reader.bytes(width * height * 4);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { texture, width, height };
}

/** @param {Reader} reader @param {Uint8Array} last */
function readQuads(reader, last) {
  const quads = new Uint8Array(reader.u32() * QUAD_SIZE);
  for (let at = 0; at < quads.length; ) {
    const from = reader.u32() * QUAD_SIZE;
    const kept = reader.u32() * QUAD_SIZE;
    const fresh = reader.u32() * QUAD_SIZE;
    quads.set(last.subarray(from, from + kept), at);
    quads.set(reader.bytes(fresh), at + kept);
    at += kept + fresh;
  }
  return quads;
}

/**
 * Where a source begins and ends, from 0 to 1 across its image. A single pixel is stretched from
 * its centre, so that its neighbours do not bleed in.
 * @param {number} start @param {number} length @param {number} whole
 */
function span(start, length, whole) {
  const inset = length === 1 ? 0.5 : 0;
  return [(start + inset) / whole, (start + length - inset) / whole];
}

export class Painter {
  /**
   * Null without WebGL.
   * @param {HTMLCanvasElement} canvas
   */
  static create(canvas) {
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    return gl && new Painter(gl);
  }

  /** @param {WebGLRenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    /** @type {Map<number, Picture>} */
    this.pictures = new Map();
    this.quads = new Uint8Array(0);
    this.width = 0;
    this.height = 0;
    this.request = 0;
    prepare(gl);
  }

  /** Drops all that it holds. The last picture stays on the screen. */
  forget() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.pictures.forEach(({ texture }) => this.gl.deleteTexture(texture));
    this.pictures.clear();
    this.quads = new Uint8Array(0);
  }

  /** @param {number} id */
  picture(id) {
    const picture = this.pictures.get(id);
    if (!picture) {
      throw new Error(`A frame names image ${id}, which was not sent.`);
    }
    return picture;
  }

  /** @param {Uint8Array} frame */
  apply(frame) {
    const reader = new Reader(frame);
    this.width = reader.u16();
    this.height = reader.u16();
    for (let count = reader.u32(); count > 0; count--) {
      const id = reader.u32();
      this.gl.deleteTexture(this.picture(id).texture);
      this.pictures.delete(id);
    }
    for (let count = reader.u32(); count > 0; count--) {
      this.pictures.set(reader.u32(), readPicture(this.gl, reader));
    }
    this.quads = readQuads(reader, this.quads);
    this.request = this.request || requestAnimationFrame(() => this.paint());
  }

  /**
   * Turns the next quad into vertices, and returns its picture.
   * @param {Reader} reader @param {DataView} vertices @param {number} at in bytes
   */
  placeQuad(reader, vertices, at) {
    const picture = this.picture(reader.u32());
    const source = { x: reader.u16(), y: reader.u16(), w: reader.u16(), h: reader.u16() };
    const target = { x: reader.f32(), y: reader.f32(), w: reader.f32(), h: reader.f32() };
    const angle = reader.f32();
    const lights = [reader.u32(), reader.u32(), reader.u32(), reader.u32()];
    const us = span(source.x, source.w, picture.width);
    const vs = span(source.y, source.h, picture.height);
    const sine = Math.sin(angle);
    const cosine = Math.cos(angle);
    for (const corner of CORNERS) {
      const column = corner & 1;
      const row = corner >> 1;
      const across = (column - 0.5) * target.w;
      const down = (row - 0.5) * target.h;
      const x = target.x + target.w / 2 + across * cosine - down * sine;
      const y = target.y + target.h / 2 + across * sine + down * cosine;
      vertices.setFloat32(at, x / this.width, true);
      vertices.setFloat32(at + 4, y / this.height, true);
      vertices.setFloat32(at + 8, us[column], true);
      vertices.setFloat32(at + 12, vs[row], true);
      vertices.setUint32(at + 16, lights[corner], true);
      at += VERTEX_WORDS * 4;
    }
    return picture;
  }

  paint() {
    const { gl, width, height } = this;
    this.request = 0;
    if (gl.canvas.width !== width || gl.canvas.height !== height) {
      gl.canvas.width = width;
      gl.canvas.height = height;
    }
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);

    const count = this.quads.length / QUAD_SIZE;
    const reader = new Reader(this.quads);
    const vertices = new DataView(new ArrayBuffer(count * QUAD_WORDS * 4));
    const pictures = Array.from({ length: count }, (_, i) =>
      this.placeQuad(reader, vertices, i * QUAD_WORDS * 4)
    );
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let first = 0, end = 1; first < count; end++) {
      if (pictures[end] !== pictures[first]) {
        gl.bindTexture(gl.TEXTURE_2D, pictures[first].texture);
        gl.drawArrays(gl.TRIANGLES, first * CORNERS.length, (end - first) * CORNERS.length);
        first = end;
      }
    }
  }
}
