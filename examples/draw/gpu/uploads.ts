// Sends meshes and textures to the GPU.

import type { Pixels } from "../pixels.ts";
import { scratch } from "../render/scratch.ts";
import { bindTexture, type Gl } from "./webgl.ts";

export interface Stream {
  readonly buffer: WebGLBuffer;
  /** Uploads arrays, each once however often it is listed, and returns where each one starts, in bytes. */
  upload(arrays: readonly (ArrayBufferView | undefined)[]): Map<ArrayBufferView, number>;
}

/** A buffer that is filled anew for each picture, since scenes change their arrays in place. It is left bound. */
export function createStream(gl: Gl, target: GLenum): Stream {
  const buffer = gl.createBuffer(), lendBytes = scratch(Uint8ClampedArray);
  const upload: Stream["upload"] = (arrays) => {
    const offsets = new Map<ArrayBufferView, number>();
    let size = 0;
    for (const array of arrays) {
      if (!array || offsets.has(array)) continue;
      offsets.set(array, size);
      size += 4 * Math.ceil(array.byteLength / 4);
    }
    const bytes = lendBytes(size);
    for (const [{ buffer, byteOffset, byteLength }, offset] of offsets) {
      bytes.set(new Uint8ClampedArray(buffer, byteOffset, byteLength), offset);
    }
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, bytes, gl.STREAM_DRAW);
    return offsets;
  };
  return { buffer, upload };
}

/** Copies on the GPU, each of which is kept for as long as its source is in use. */
export interface Cache<Source, Copy> {
  /** Uploads the source, unless this very object has been asked for lately. */
  get(source: Source): Copy;
  /** Call it once for each picture, to free the copies that have gone out of use. */
  age(): void;
}

const PICTURES_KEPT = 30, MOST_ANISOTROPY = 8;

function createCache<Source, Copy>(upload: (source: Source) => Copy, free: (copy: Copy) => void): Cache<Source, Copy> {
  const kept = new Map<Source, { copy: Copy; idle: number }>();
  return {
    get(source: Source): Copy {
      const copy = kept.get(source)?.copy ?? upload(source);
      kept.set(source, { copy, idle: 0 });
      return copy;
    },
    age(): void {
      for (const [source, entry] of kept) {
        if (entry.idle++ < PICTURES_KEPT) continue;
        free(entry.copy);
        kept.delete(source);
      }
    },
  };
}

/** A buffer for each array that never changes. An upload leaves it bound. */
function createBuffers(gl: Gl, target: GLenum): Cache<ArrayBufferView, WebGLBuffer> {
  return createCache((array) => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, array, gl.STATIC_DRAW);
    return buffer;
  }, (buffer) => gl.deleteBuffer(buffer));
}

/** An upload leaves the texture bound to unit 0. */
export function createTextures(gl: Gl): Cache<Pixels, WebGLTexture> {
  const anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
  return createCache(({ width, height, data }) => {
    const texture = gl.createTexture();
    bindTexture(gl, 0, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    if (anisotropy) gl.texParameterf(gl.TEXTURE_2D, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, MOST_ANISOTROPY);
    return texture;
  }, (texture) => gl.deleteTexture(texture));
}

export interface MeshBuffers {
  /** Call it once for each picture, with the arrays that may have changed. Every other array is uploaded only once. */
  refill(changing: readonly (ArrayBufferView | undefined)[]): void;
  /** Binds the buffer that holds the array, and returns where in it the array starts, in bytes. */
  bind(array: ArrayBufferView): number;
}

export function createMeshBuffers(gl: Gl, target: GLenum): MeshBuffers {
  const stream = createStream(gl, target), lasting = createBuffers(gl, target);
  let offsets = new Map<ArrayBufferView, number>();
  return {
    refill(changing): void {
      lasting.age();
      offsets = stream.upload(changing);
    },
    bind(array): number {
      gl.bindBuffer(target, offsets.has(array) ? stream.buffer : lasting.get(array));
      return offsets.get(array) ?? 0;
    },
  };
}
