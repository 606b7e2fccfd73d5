import { stepFlight } from "../../gravity/mod.ts";
import type { Camera } from "../draw/camera.ts";
import { smoothstep } from "../draw/math.ts";
import { defineScene, type Pointer } from "../scene.ts";
import { flyButton, isInside, markerOf, newBurn, pullBurn, slideBurn, type Spot, unitOf } from "./voyage/controls.ts";
import { type Chart, drawChart } from "./voyage/draw.ts";
import { type Departure, extendPlan, findTransfer, makePlan, parkedShip, RAILS } from "./voyage/mission.ts";

/** The seconds at which the demo has dragged its burn out, starts to fly, and begins again. */
const DRAGGED = 2.5, LAUNCH = 3.5, REPLAY = 16;

interface Voyage extends Chart {
  readonly brake: boolean;
  /** The burn that Lambert's problem gave. */
  readonly transfer: Departure;
  /** What the pointer took hold of, where, and the plan as it then was. */
  readonly drag?: { readonly part: "button" | "marker" | "burn"; readonly from: Spot; readonly plan: Chart["plan"] };
}

function replan(voyage: Voyage, departure: Departure): Voyage {
  return { ...voyage, plan: makePlan(voyage.ship, departure, voyage.target, voyage.brake) };
}

function playDemo(voyage: Voyage, second: number): Voyage {
  if (second > LAUNCH) return { ...voyage, isFlying: true };
  const { transfer } = voyage, prograde = transfer.prograde * (0.55 + 0.45 * smoothstep(0, DRAGGED, second));
  if (prograde === voyage.plan.departure.prograde && !voyage.isFlying) return voyage;
  return replan({ ...voyage, ship: parkedShip(), isFlying: false }, { ...transfer, prograde });
}

function followPointer(voyage: Voyage, camera: Camera, pointer: Pointer): Voyage {
  const { ship, plan } = voyage;
  if (pointer.pressed) {
    const marker = markerOf(camera, ship, plan.departure), from = { x: pointer.x, y: pointer.y };
    const isOnMarker = marker && Math.hypot(marker.x - from.x, marker.y - from.y) < 1.5 * unitOf(camera);
    const part = isInside(flyButton(camera), from) ? "button" : isOnMarker ? "marker" : "burn";
    return { ...voyage, drag: { part, from, plan } };
  }
  const { drag } = voyage;
  if (!drag) return voyage;
  if (pointer.cancelled) return { ...voyage, plan: drag.plan, drag: undefined };
  if (!pointer.held) {
    const isClick = drag.part === "button" && isInside(flyButton(camera), pointer);
    return { ...voyage, drag: undefined, isFlying: voyage.isFlying !== isClick };
  }
  if (drag.part === "button" || (pointer.x === drag.from.x && pointer.y === drag.from.y)) return voyage;
  // Once a burn has been flown, a drag starts another.
  const burn = drag.plan.departure.time < ship.time ? newBurn(ship) : drag.plan.departure;
  const marker = markerOf(camera, ship, burn);
  if (drag.part === "marker") return replan(voyage, slideBurn(camera, ship, burn, pointer));
  return marker ? replan(voyage, pullBurn(camera, marker, burn, drag.from, pointer)) : voyage;
}

export default defineScene({
  title: "A voyage",
  about: "A transfer to a moon, planned by Lambert's problem. The ship flies the predicted path exactly, at any warp.",
  pointerHint: "Drag along the arrows to change the burn, or slide its ring round the orbit. Then press Fly.",
  parameters: {
    target: {
      about: "The moon to fly to. A burn of your own stays until Restart",
      value: "Rust",
      choices: ["Ash", "Rust"],
    },
    brake: { about: "Brake into orbit at the lowest point", value: true },
    warp: { about: "Seconds of flight in each second", value: 7000, min: 1, max: 100_000, live: true },
  },
  zoomsToPointer: true,
  seeded: false,
  orbit: { distance: 6.2e7, yaw: 0, pitch: 1, target: { x: 1e6, y: -1.6e6, z: 0 } },
  still: 3.9,
  clip: [0, 12],

  init({ values: { target: name, brake } }): Voyage {
    const ship = parkedShip(), target = RAILS.bodies.findIndex((body) => body.name === name);
    const transfer = findTransfer(ship, target);
    return { ship, target, brake, transfer, plan: makePlan(ship, transfer, target, brake), isFlying: false };
  },

  carry(previous, fresh) {
    const { ship, plan, transfer, isFlying } = previous, isUntouched = ship.time === 0 && plan.departure === transfer;
    return isUntouched ? fresh : replan({ ...fresh, ship, isFlying }, plan.departure);
  },

  step(before, { values, time, dt, camera, pointer }) {
    const voyage = pointer ? followPointer(before, camera, pointer) : playDemo(before, time % REPLAY);
    // Time stands still during a drag.
    if (!voyage.isFlying || voyage.drag) return voyage;
    const { plan, target } = voyage;
    const ship = stepFlight(voyage.ship, RAILS, values.warp * dt, { burns: plan.burns }).state;
    // The path needs no new prediction until the ship reaches its end.
    const isAtEnd = !ship.landed && ship.time > plan.path.state.time;
    return { ...voyage, ship, plan: isAtEnd ? extendPlan(ship, plan, target) : plan };
  },

  draw: (context, voyage, { camera }) => drawChart(context, camera, voyage),
});
