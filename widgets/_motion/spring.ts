// The damped harmonic oscillator x″ + 2ζωx′ + ω²x = 0, solved in closed form, so that any frame rate gives one curve.

interface Oscillation {
  /** The distance from rest. */
  readonly offset: number;
  readonly velocity: number;
}

/** Advances a spring of angular frequency `omega` and damping ratio `zeta`. Within `precision` of rest, it stops. */
export function advanceSpring(
  { offset, velocity }: Oscillation,
  omega: number,
  zeta: number,
  dt: number,
  precision: number,
): Oscillation {
  const [even, odd] = decayingModes(omega, zeta, dt);
  const next = {
    offset: offset * even + (velocity + zeta * omega * offset) * odd,
    velocity: velocity * even - omega * (zeta * velocity + omega * offset) * odd,
  };
  return Math.abs(next.offset) + Math.abs(next.velocity) / omega < precision ? { offset: 0, velocity: 0 } : next;
}

/** e^(−ζωt) times cos(βt), and times sin(βt) / β, where β = ω√(1 − ζ²). They turn hyperbolic past ζ = 1. */
function decayingModes(omega: number, zeta: number, t: number): [even: number, odd: number] {
  const beta = omega * Math.sqrt(Math.abs(1 - zeta * zeta));
  if (zeta > 1) {
    // Written with the slow mode factored out, since cosh and sinh alone would overflow.
    const slow = Math.exp((beta - zeta * omega) * t), gap = -Math.expm1(-2 * beta * t) / 2;
    return [slow * (1 - gap), slow * gap / beta];
  }
  const decay = Math.exp(-zeta * omega * t);
  return beta === 0 ? [decay, decay * t] : [decay * Math.cos(beta * t), decay * Math.sin(beta * t) / beta];
}
