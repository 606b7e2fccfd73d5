// The voyage's map: orbits, spheres of influence, the planned path with its events, and a close view of the target.

/// <reference lib="dom" />

import {
  buildOrbitLine,
  elementsToStateVectors,
  type FlightEvent,
  type FlightLeg,
  getRailBodies,
  type Ship,
  type Vec3,
} from "../../../gravity/mod.ts";
import { type Camera, orbitCamera, project } from "../../draw/camera.ts";
import { css, hex } from "../../draw/color.ts";
import { vec3 } from "../../draw/math.ts";
import { drawLine, drawNight, drawPlanet, FAINT_INK, INK, pixelUnit, toPoints } from "../../draw/space.ts";
import { drawText } from "../../draw/text.ts";
import { flyButton, type Marker, markerOf, onMap, type Spot, unitOf } from "./controls.ts";
import { comingEvents, describeEvent, hours, kilometres } from "./events.ts";
import { type Plan, RAILS } from "./mission.ts";

export interface Chart {
  readonly ship: Ship;
  readonly plan: Plan;
  readonly target: number;
  readonly isFlying: boolean;
}

const SUNLIGHT = vec3(-6e7, 2e7, -1e7), ORIGIN = vec3(0, 0, 0);
const PATH = 0x6fe3ff, PROGRADE = "#c6f55c", RADIAL = "#d7a6ff", DANGER = "#ff6b6b", HALO = "#070a18";
const EVENT_INKS: Partial<Record<FlightEvent["type"], string>> = { burnStart: PROGRADE, impact: DANGER, sphere: INK };
const EVENTS_LISTED = 5;

type Context = CanvasRenderingContext2D;

function drawRing(context: Context, { x, y }: Spot, radius: number, ink: string, fill = "transparent"): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = ink;
  context.lineWidth = 0.8 * pixelUnit(context);
  context.stroke();
}

/** A body with its sphere of influence. A ghost shows where it will be. */
function drawBody(context: Context, camera: Camera, body: number, time: number, relativeTo = 0, isGhost = false): void {
  const { position, radius, influence, color } = getRailBodies(RAILS, time, { relativeTo })[body];
  const spot = project(camera, position);
  if (!spot) return;
  if (body > 0) drawRing(context, spot, influence * spot.scale, css(hex(color), 0.22), css(hex(color), 0.05));
  if (isGhost) drawRing(context, spot, radius * spot.scale, css(hex(color), 0.8), css(hex(color), 0.25));
  else drawPlanet(context, camera, { position, radius, color: hex(color) }, SUNLIGHT);
}

/** A leg in the colour of its body: faint where it has been flown, and bright ahead. */
function drawLeg(
  context: Context,
  camera: Camera,
  { parent, points, times }: FlightLeg,
  now: number,
  here: Vec3,
): void {
  const color = hex(parent > 0 ? RAILS.bodies[parent].color : PATH), line = toPoints(points);
  const next = times.findIndex((time) => time > now);
  const flown = next < 0 ? line.length : next;
  const join = next > 0 ? [here] : [];
  drawLine(context, camera, [...line.slice(0, flown), ...join], css(color, 0.3), 0.9);
  drawLine(context, camera, [...join, ...line.slice(flown)], css(color, 0.13), 4);
  drawLine(context, camera, [...join, ...line.slice(flown)], css(color), 1.2);
}

function drawShip(context: Context, camera: Camera, position: Vec3): void {
  const spot = project(camera, position);
  if (spot) drawRing(context, spot, 2.6 * pixelUnit(context), HALO, "#fff");
}

function drawMarker(context: Context, marker: Marker, unit: number): void {
  for (const [axis, ink] of [[marker.prograde, PROGRADE], [marker.radial, RADIAL]] as const) {
    const at = (along: number, across = 0): [number, number] => [
      marker.x + unit * (along * axis.x - across * axis.y),
      marker.y + unit * (along * axis.y + across * axis.x),
    ];
    context.beginPath();
    for (const stroke of [[at(0.8), at(3.2)], [at(2.6, 0.45), at(3.2), at(2.6, -0.45)], [at(-0.8), at(-1.6)]]) {
      stroke.forEach((point, i) => context[i === 0 ? "moveTo" : "lineTo"](...point));
    }
    context.strokeStyle = ink;
    context.lineWidth = 1.2 * pixelUnit(context);
    context.stroke();
  }
  drawRing(context, marker, 0.55 * unit, INK, "#ffffff30");
}

/** The legs within the target's sphere, as seen from the target. */
function drawCloseView(context: Context, map: Camera, { ship, plan, target }: Chart): void {
  const legs = plan.legs.filter(({ parent }) => parent === target);
  const unit = unitOf(map);
  const { width, height } = map.viewport;
  if (legs.length === 0) return;
  const size = 0.4 * Math.min(width, height);
  const viewport = { x: width - size - unit, y: height - size - unit, width: size, height: size };
  const { influence, name } = getRailBodies(RAILS, 0)[target];
  const camera = orbitCamera({ ...map.orbit, target: ORIGIN, distance: 4 * influence, fieldOfView: 0.5 }, viewport);
  drawRing(context, project(camera, ORIGIN)!, influence * project(camera, ORIGIN)!.scale, "transparent", "#05070fe6");
  drawBody(context, camera, target, 0, target);
  for (const leg of legs) drawLeg(context, camera, leg, ship.time, ship.position);
  if (ship.parent === target) drawShip(context, camera, ship.position);
  drawText(context, `Seen from ${name}`, viewport.x + size / 2, viewport.y + size + 0.3 * unit, {
    size: 0.8 * unit,
    align: "center",
    color: FAINT_INK,
    halo: HALO,
  });
}

export function drawChart(context: Context, camera: Camera, chart: Chart): void {
  const { ship, plan, target, isFlying } = chart, unit = unitOf(camera), { closest, legs } = plan.path;
  const label = (text: string, position: Vec3, below: number, color: string): void => {
    const spot = project(camera, position), style = { size: 0.8 * unit, align: "center", color, halo: HALO } as const;
    if (spot) drawText(context, text, spot.x, spot.y + below * spot.scale + (below > 0 ? 1.5 : -0.7) * unit, style);
  };
  drawNight(context);
  const bodies = getRailBodies(RAILS, ship.time);
  for (const { orbit, color } of bodies) {
    if (orbit) {
      drawLine(context, camera, toPoints(buildOrbitLine(elementsToStateVectors(orbit))), css(hex(color), 0.3), 0.7);
    }
  }
  const isAhead = closest && closest.time > ship.time && ship.parent !== target;
  if (isAhead) drawBody(context, camera, target, closest.time, 0, true);
  bodies.forEach((_, body) => drawBody(context, camera, body, ship.time));
  for (const leg of legs) drawLeg(context, camera, leg, ship.time, onMap(ship));

  for (const event of comingEvents(ship, plan)) {
    const spot = project(camera, onMap(event));
    if (spot) drawRing(context, spot, 0.2 * unit, EVENT_INKS[event.type] ?? INK, HALO);
  }
  for (const { name, position, radius, color } of bodies.slice(1)) label(name, position, radius, css(hex(color)));
  if (isAhead) {
    const { position, influence, radius, color } = getRailBodies(RAILS, closest.time)[target];
    const text = `Closest: ${kilometres(closest.distance - radius)}, in ${hours(closest.time - ship.time)}`;
    const isHigh = (project(camera, position)?.y ?? 0) < camera.viewport.height / 2;
    label(text, position, isHigh ? -influence : influence, css(hex(color)));
  }
  const marker = markerOf(camera, ship, plan.departure);
  if (marker) drawMarker(context, marker, unit);
  drawShip(context, camera, onMap(ship));
  drawCloseView(context, camera, chart);
  drawStatus(context, unit, chart);
  drawFlyButton(context, camera, isFlying);
}

/** The clock, and the next few events. */
function drawStatus(context: Context, unit: number, { ship, plan }: Chart): void {
  const status = `${hours(ship.time)} · ${ship.landed ? "On" : "Around"} ${RAILS.bodies[ship.parent].name}`;
  drawText(context, status, 1.4 * unit, 2.4 * unit, { size: unit, color: INK, halo: HALO, bold: true });
  const lines = comingEvents(ship, plan).flatMap((event) => {
    const words = describeEvent(event, plan), color = EVENT_INKS[event.type] ?? FAINT_INK;
    return words ? { text: `In ${hours(event.time - ship.time)} · ${words}`, color } : [];
  });
  lines.slice(0, EVENTS_LISTED).forEach(({ text, color }, row) => {
    drawText(context, text, 1.4 * unit, (4.4 + 1.6 * row) * unit, { size: 0.8 * unit, color, halo: HALO });
  });
}

function drawFlyButton(context: Context, camera: Camera, isFlying: boolean): void {
  const unit = unitOf(camera);
  const { x, y, width, height } = flyButton(camera);
  context.beginPath();
  context.roundRect(x, y, width, height, height / 2);
  context.fillStyle = isFlying ? "#27304f" : PROGRADE;
  context.fill();
  drawText(context, isFlying ? "Hold" : "Fly", x + width / 2, y + 2 * unit, {
    size: unit,
    align: "center",
    bold: true,
    color: isFlying ? INK : HALO,
  });
}
