// Working arrays that are kept from frame to frame, to spare the garbage collector.

/** Returns a function that lends an array of the asked length, with whatever the last frame left in it. */
export function scratch<Array extends Float32Array | Int32Array | Uint8ClampedArray>(
  Type: new (length: number) => Array,
): (length: number) => Array {
  let kept = new Type(0);
  return (length) => {
    if (kept.length < length) kept = new Type(Math.ceil(length * 1.25));
    return kept.subarray(0, length) as Array;
  };
}
