// Elementary functions that give the same bits on every engine. `Math.sin` and its kin do not, so these use only the
// operations that IEEE 754 defines exactly: a range reduction, then a Taylor series. They are good to about 1e-15.

// ln 2 in two parts. The first has 32 trailing zero bits, so that whole multiples of it are exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** The sine of an angle in whole turns, which reduce exactly at any size. */
export function sinTurns(turns: number): number {
  return sineFromQuarter(turns, 0);
}

/** The cosine of an angle in whole turns. */
export function cosTurns(turns: number): number {
  return sineFromQuarter(turns, 1);
}

function sineFromQuarter(turns: number, firstQuarter: number): number {
  const fraction = turns - Math.round(turns);
  const quarters = Math.round(4 * fraction);
  const x = (fraction - quarters / 4) * 2 * Math.PI;
  const quadrant = (quarters + firstQuarter) & 3;
  const isCosine = quadrant & 1;
  let sum = 1;
  for (let n = 17 - isCosine; n > 1; n -= 2) sum = 1 - sum * x * x / (n * (n - 1));
  if (!isCosine) sum *= x;
  return quadrant & 2 ? 0 - sum : sum;
}

function powerOfTwo(exponent: number): number {
  let result = 1;
  for (let bits = Math.abs(exponent), base = exponent < 0 ? 0.5 : 2; bits > 0; bits >>= 1, base *= base) {
    if (bits & 1) result *= base;
  }
  return result;
}

/** e to the power of `x`. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.round(x * Math.LOG2E);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let n = 14; n > 0; n--) sum = 1 + sum * rest / n;
  // Two factors, because 2^1024 overflows where the result may not.
  const half = doublings >> 1;
  return sum * powerOfTwo(half) * powerOfTwo(doublings - half);
}

/** The natural logarithm. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let doublings = 0;
  for (; x > 65536; x /= 65536) doublings += 16;
  for (; x < 1 / 65536; x *= 65536) doublings -= 16;
  for (; x > Math.SQRT2; x /= 2) doublings++;
  for (; x < Math.SQRT1_2; x *= 2) doublings--;
  // ln x = 2 artanh((x − 1) / (x + 1))
  const s = (x - 1) / (x + 1);
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n + sum * s * s;
  return doublings * LN2_HIGH + (2 * s * sum + doublings * LN2_LOW);
}
