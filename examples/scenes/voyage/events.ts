// The events of a planned flight, in words.

import type { FlightEvent, Ship } from "../../../gravity/mod.ts";
import { HOUR, type Plan, RAILS } from "./mission.ts";

export function kilometres(metres: number): string {
  return `${Math.round(metres / 1000).toLocaleString("en-US")} km`;
}

export function hours(seconds: number): string {
  return `${(seconds / HOUR).toFixed(1)} h`;
}

/** The events that are still to come and worth a mark. Apsides before the burn are those of a parking orbit. */
export function comingEvents(ship: Ship, plan: Plan): FlightEvent[] {
  return plan.path.events.filter(({ type, time }) =>
    type !== "approach" && type !== "burnEnd" &&
    time >= (type.endsWith("apsis") ? Math.max(plan.departure.time, ship.time) : ship.time)
  );
}

/** Such as "Reach Rust", for one of the coming events. */
export function describeEvent(event: FlightEvent, { burns }: Plan): string | undefined {
  const { name, radius } = RAILS.bodies[event.parent];
  switch (event.type) {
    case "burnStart": {
      const { prograde = 0, normal = 0, radial = 0 } = burns[event.burn];
      return `${event.burn > 0 ? "Brake" : "Burn"} ${Math.round(Math.hypot(prograde, normal, radial))} m/s`;
    }
    case "impact":
      return `Hit ${name} at ${Math.round(event.speed)} m/s`;
    case "sphere":
      return event.parent > 0 ? `Reach ${name}` : `Leave ${RAILS.bodies[event.from].name}`;
    case "periapsis":
      return `Lowest, ${kilometres(event.distance - radius)} over ${name}`;
    case "apoapsis":
      return `Highest, ${kilometres(event.distance - radius)} over ${name}`;
  }
}
