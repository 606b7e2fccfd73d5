// Finds the pushes that keep bodies in contact from closing, all at once: projected Gauss-Seidel, sped up by nonlinear
// conjugate gradients (Silcowitz-Hansen, Niebe and Erleben 2010). A step keeps no state, so it starts from no pushes.

/** Two bodies that must not close. */
@unmanaged
export class Constraint {
  /** The unit vector from the first to the second. */
  x: f64;
  y: f64;
  z: f64;
  /** The share of a push that each takes. */
  firstYield: f64;
  secondYield: f64;
  /** The least that the second's vector less the first's may be, along the unit vector. */
  least: f64;
  /** The push so far, its last change, and the direction in which it has been going. All start at 0. */
  push: f64;
  change: f64;
  direction: f64;
  /** The addresses of the two bodies' vectors, of three f64 each. */
  first: u32;
  second: u32;
}

const STRIDE = offsetof<Constraint>();

// @inline
function addPush(pair: Constraint, amount: f64): void {
  const xy = v128.load(changetype<usize>(pair)), z = pair.z, a: usize = pair.first, b: usize = pair.second;
  const onFirst = amount * pair.firstYield, onSecond = amount * pair.secondYield;
  v128.store(a, f64x2.sub(v128.load(a), f64x2.mul(xy, f64x2.splat(onFirst))));
  store<f64>(a, load<f64>(a, 16) - z * onFirst, 16);
  v128.store(b, f64x2.add(v128.load(b), f64x2.mul(xy, f64x2.splat(onSecond))));
  store<f64>(b, load<f64>(b, 16) + z * onSecond, 16);
  pair.push += amount;
}

/** Satisfies each pair in turn, and returns the sum of the squared changes. */
function relax(pairs: usize, end: usize): f64 {
  let total: f64 = 0;
  for (let at = pairs; at < end; at += STRIDE) {
    const pair = changetype<Constraint>(at), a: usize = pair.first, b: usize = pair.second;
    const parting = (load<f64>(b) - load<f64>(a)) * pair.x + (load<f64>(b, 8) - load<f64>(a, 8)) * pair.y +
      (load<f64>(b, 16) - load<f64>(a, 16)) * pair.z;
    // A contact cannot pull. The vector maximum has no branch to mispredict.
    const change = f64x2.extract_lane(f64x2.pmax(f64x2.splat(pair.least - parting), f64x2.splat(-pair.push)), 0);
    addPush(pair, pair.change = change);
    total += change * change;
  }
  return total;
}

/** Carries the pushes on in the direction that they have been going, by `momentum` times as far. */
function carryOn(pairs: usize, end: usize, momentum: f64): void {
  for (let at = pairs; at < end; at += STRIDE) {
    const pair = changetype<Constraint>(at), further = momentum * pair.direction;
    pair.direction = further + pair.change;
    addPush(pair, further);
  }
}

/** Changes the bodies' vectors until the RMS change of a round is under `tolerance`, or for `rounds` rounds. */
export function solveConstraints(pairs: usize, count: i32, tolerance: f64, rounds: i32): void {
  const end = pairs + <usize> count * STRIDE, enough = <f64> count * tolerance * tolerance;
  let changes = relax(pairs, end), momentum: f64 = 0;
  for (let round = 1; round < rounds && changes > enough; round++) {
    carryOn(pairs, end, momentum);
    const last = changes;
    changes = relax(pairs, end);
    momentum = changes < last ? changes / last : 0;
  }
}
