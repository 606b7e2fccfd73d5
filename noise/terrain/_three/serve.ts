// Both ends of the exchange with a worker that makes tiles.

import { isObject, wrongType } from "../../../_internal/check.ts";
import { generateTerrainTile } from "../generate_terrain_tile.ts";
import type { TerrainWorldOptions } from "../_input/options.ts";
import type { TerrainTile } from "../terrain.ts";
import type { TerrainTilePlace } from "../terrain_tiles_around.ts";
import type { Paint } from "./layers.ts";
import { buildPatch, type Patch } from "./patch.ts";

/** A `Worker`, a worker's `self`, or a `MessagePort` that has been started. */
export interface TerrainPort {
  /** Sends to the other end. */
  postMessage(message: unknown): void;
  /** Listens for `"message"` and `"error"`. */
  addEventListener(type: string, listener: (event: object) => void): void;
  /** Stops listening. */
  removeEventListener(type: string, listener: (event: object) => void): void;
}

export interface Order {
  readonly world: TerrainWorldOptions;
  readonly place: TerrainTilePlace;
  readonly paint: Paint;
}

export interface Made {
  readonly tile: TerrainTile;
  readonly patch: Patch;
}

/** The tickets tell answers apart, and leave the port free for other messages. */
interface Message {
  readonly data?: { terrainOrder?: number; terrainAnswer?: number; order?: Order; made?: Made; error?: unknown } | null;
}

let nextTicket = 0;

export function fillOrder({ world, place, paint }: Order): Made {
  const tile = generateTerrainTile({ ...world, ...place });
  return { tile, patch: buildPatch(tile, paint, place) };
}

export function readPort(action: string, name: string, port: TerrainPort): TerrainPort {
  if (isObject(port) && typeof port.postMessage === "function" && typeof port.addEventListener === "function") {
    return port;
  }
  throw wrongType(action, name, "a Worker or one of its ports", port);
}

/**
 * Makes tiles for `createEndlessTerrainObject`. All that a worker's file has to do is `serveTerrainTiles(self)`.
 *
 * @example Any port will do
 * ```ts
 * import { serveTerrainTiles } from "@playstd/kit/noise/three";
 *
 * const { port1 } = new MessageChannel();
 * serveTerrainTiles(port1);
 * port1.close();
 * ```
 */
export function serveTerrainTiles(port: TerrainPort): void {
  readPort("serve terrain tiles", "port", port).addEventListener("message", ({ data }: Message) => {
    if (data?.terrainOrder === undefined) return;
    try {
      port.postMessage({ terrainAnswer: data.terrainOrder, made: fillOrder(data.order!) });
    } catch (error) {
      port.postMessage({ terrainAnswer: data.terrainOrder, error });
    }
  });
}

/** Has the worker fill an order. Aborting `signal` stops the wait, with nothing. */
export function sendOrder(worker: TerrainPort, order: Order, signal: AbortSignal): Promise<Made | undefined> {
  const ticket = nextTicket++;
  return new Promise((resolve, reject) => {
    function stop(): void {
      worker.removeEventListener("message", hear);
      worker.removeEventListener("error", fail);
      signal.removeEventListener("abort", abort);
    }
    function abort(): void {
      stop();
      resolve(undefined);
    }
    function hear({ data }: Message): void {
      if (data?.terrainAnswer !== ticket) return;
      stop();
      if (data.made) resolve(data.made);
      else reject(data.error);
    }
    function fail(cause: object): void {
      stop();
      const message = "Cannot make terrain tiles: the worker failed. Its file must call serveTerrainTiles(self)";
      reject(new Error(message, { cause }));
    }
    worker.addEventListener("message", hear);
    worker.addEventListener("error", fail);
    signal.addEventListener("abort", abort);
    worker.postMessage({ terrainOrder: ticket, order });
  });
}
