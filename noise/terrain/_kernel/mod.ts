// The passes of erosion, and the enlarging of one level's ground for the next.

export { enlarge, setSource } from "./enlarge";
export { flood } from "./flood";
export { FIXED, setGround, setScratch, setSize } from "./grid";
export { slide } from "./slide";
export { accumulate } from "./spread";
export { incise, pickUp, settle } from "./streams";
