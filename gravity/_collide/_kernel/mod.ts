// Finds which moving spheres touch, and when; and the pushes that hold resting ones apart.

export { Constraint, solveConstraints } from "./pushes";
export { firstContact, listAlong, listPairs } from "./search";
export { countAnyClosing, setResting, setRule, setSpheres, touchTime } from "./spheres";
export { buildTree, fitTree, refit, treeBytes } from "./tree";
