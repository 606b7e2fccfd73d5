// Which ports a connection has chosen, and which it may take when its device comes back.

import { matchPort, type Patterns, rankOf } from "./patterns.ts";
import { type Side, SIDES } from "./port.ts";
import { type ListedPort, listPorts, type System } from "./system.ts";

/** A side that was not asked for has no key, and one that the device lacks is `undefined`. */
export type PortPair = { readonly [Key in Side]?: ListedPort };

/** A connection's hold on a device, which lasts while the device is unplugged. */
export interface Claim {
  readonly patterns: Patterns;
  /** The ports that were opened first. Connections that began on the same ones move together. */
  readonly first: PortPair;
  ports: PortPair;
  /** The ids and the names of ports that were there beside the device. They may fit the patterns, but are not it. */
  readonly bystanders: Set<string>;
}

/** The claims of all open connections. */
export const claims: Set<Claim> = new Set();

/** Picks a port for each side that has one. Of several devices with one name, it takes one that is not yet open. */
export function choosePorts(system: System, sides: readonly Side[], patterns: Patterns): PortPair {
  const isFree = (side: Side, { id }: ListedPort): boolean => ![...claims].some(({ ports }) => ports[side]?.id === id);
  const ports: { [Key in Side]?: ListedPort } = {};
  for (const side of sides) {
    const prefer = (port: ListedPort): boolean => ports.input ? port.number === ports.input.number : isFree(side, port);
    ports[side] = matchPort(listPorts(system, side), patterns, prefer);
  }
  return ports;
}

export function noteBystanders(system: System, { ports, bystanders }: Claim): void {
  for (const side of SIDES) {
    for (const { id, name } of listPorts(system, side)) {
      if (id !== ports[side]?.id) bystanders.add(`${side} id ${id}`);
      if (name !== ports[side]?.name) bystanders.add(`${side} name ${name}`);
    }
  }
}

/** The same ports, or else new ones that fit: a device may be renamed on another socket. */
export function findAgain(system: System, claim: Claim): PortPair | undefined {
  const found: { [Key in Side]?: ListedPort } = {};
  for (const side of SIDES) {
    const old = claim.ports[side];
    if (!old) continue;
    const ports = listPorts(system, side), free = ports.filter((port) => !belongsElsewhere(claim, side, port));
    found[side] = ports.find(({ id }) => id === old.id) ?? free.find(({ name }) => name === old.name) ??
      matchPort(free, claim.patterns, () => true);
    if (!found[side]) return undefined;
  }
  return found;
}

function belongsElsewhere(claim: Claim, side: Side, { id, name }: ListedPort): boolean {
  if (claim.bystanders.has(`${side} id ${id}`) || claim.bystanders.has(`${side} name ${name}`)) return true;
  return [...claims].some((other) => other.ports[side]?.id === id && other.first[side]?.id !== claim.first[side]?.id);
}

/** Whether ports of another name fit only a later pattern than the last ones did. */
export function isSecondBest({ ports, patterns }: Claim, found: PortPair): boolean {
  return SIDES.some((side) => {
    const old = ports[side], port = found[side];
    return old && port && port.name !== old.name && rankOf(port, patterns) > rankOf(old, patterns);
  });
}
