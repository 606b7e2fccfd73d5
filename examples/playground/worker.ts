// The worker that does a scene's slow work while the scene plays on: a slow `init`, or background jobs.

import { loadScene } from "../catalog.ts";
import { answerCalls } from "./stage/calls.ts";
import { initialize } from "./stage/initialize.ts";

async function work({ name, job }: { name: string; job: unknown }): Promise<unknown> {
  return (await loadScene(name)).background!.run(job);
}

const FUNCTIONS = { initialize, work };
export type SlowWork = typeof FUNCTIONS;
answerCalls(FUNCTIONS);
