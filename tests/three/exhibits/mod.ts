import type { Exhibits } from "../exhibit.ts";
import { exhibits as cream } from "./cream.ts";
import { exhibits as dust } from "./dust.ts";
import { exhibits as flight } from "./flight.ts";
import { exhibits as noise } from "./noise.ts";
import { exhibits as terrain } from "./terrain.ts";
import { exhibits as tint } from "./tint.ts";

export const exhibits: Exhibits = { ...cream, ...dust, ...flight, ...noise, ...terrain, ...tint };
