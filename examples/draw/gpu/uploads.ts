// Sends meshes and textures to the GPU.

import type { Pixels } from "../pixels.ts";
import { scratch } from "../render/scratch.ts";
import { bindTexture, type Gl } from "./webgl.ts";

/** Uploads arrays, each once however often it is listed, and returns where each one starts, in bytes. */
export type Stream = (arrays: readonly (ArrayBufferView | undefined)[]) => Map<ArrayBufferView, number>;

/** A buffer that is filled anew for each picture, since scenes change their arrays in place. It is left bound. */
export function createStream(gl: Gl, target: GLenum): Stream {
  const buffer = gl.createBuffer(), lendBytes = scratch(Uint8ClampedArray);
  return (arrays) => {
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
}

export interface Textures {
  /** Uploads the pixels, unless this very object has been bound lately. */
  bind(unit: number, pixels: Pixels): void;
  /** Call it once for each picture, to free the textures that have gone out of use. */
  age(): void;
}

const PICTURES_KEPT = 30, MOST_ANISOTROPY = 8;

export function createTextures(gl: Gl): Textures {
  const kept = new Map<Pixels, { texture: WebGLTexture; idle: number }>();
  const anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
  return {
    bind(unit: number, pixels: Pixels): void {
      const known = kept.get(pixels), texture = known?.texture ?? gl.createTexture();
      kept.set(pixels, { texture, idle: 0 });
      bindTexture(gl, unit, texture);
      if (known) return;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, pixels.width, pixels.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      if (anisotropy) gl.texParameterf(gl.TEXTURE_2D, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, MOST_ANISOTROPY);
    },
    age(): void {
      for (const [pixels, entry] of kept) {
        if (entry.idle++ < PICTURES_KEPT) continue;
        gl.deleteTexture(entry.texture);
        kept.delete(pixels);
      }
    },
  };
}
