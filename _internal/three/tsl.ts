// The part of TSL, the shading language of `WebGPURenderer`, that the adapters use.

export type Operand = Node | number;
type Operation = (...operands: Operand[]) => Node;

// deno-fmt-ignore
type Method =
  | "add" | "sub" | "mul" | "div" | "mod" | "negate" | "oneMinus" | "abs" | "floor" | "round" | "min" | "max" | "clamp"
  | "dot" | "cross" | "length" | "normalize" | "equal" | "greaterThan" | "lessThan" | "select" | "element" | "assign"
  | "toVar" | "sample";
type Swizzle = "x" | "y" | "z" | "w" | "r" | "g" | "b" | "a" | "xy" | "xz" | "xyz" | "rgb";

/** An expression in a shader. */
export interface Node extends Record<Method, Operation>, Record<Swizzle, Node> {
  /** Of a varying. */
  setInterpolation(type: "flat"): Node;
}

type Function = "float" | "int" | "uint" | "vec2" | "vec3" | "vec4" | "mix" | "smoothstep" | "varying";
// deno-fmt-ignore
type Input =
  | "diffuseColor" | "materialEmissive" | "materialOpacity" | "materialRoughness" | "highpModelViewMatrix"
  | "cameraProjectionMatrix" | "positionGeometry" | "positionWorld" | "normalWorld";

export interface Tsl extends Record<Function, Operation>, Record<Input, Node> {
  attribute(name: string, type: string): Node;
  property(type: string, name: string): Node;
  /** A uniform that follows the vector, colour or other object that it is given. */
  uniform(value: object | number): Node;
  uniformArray(values: object[], type: string): Node;
  texture(texture: object, uv?: Node): Node;
}
