// Writes the TypeScript side of a kernel from what its `_kernel/mod.ts` exports, so that nothing is declared twice:
//
// - a function becomes a typed method of `KernelExports`;
// - a constant keeps its name, and a member of the enum `NoiseType` becomes `NOISE_TYPE_SIMPLEX`;
// - a field of the record class `Particle` becomes `PARTICLE_BEFORE_X`, its index in a typed array of the field's type.
//   `PARTICLE_BYTES` is the record's size, and `PARTICLE_SIZE` its number of fields, if they are all as wide.

import * as as from "assemblyscript";

export interface Bindings {
  /** Declarations of constants. */
  readonly constants: string[];
  /** Members of the interface. */
  readonly methods: string[];
}

/** The compiler declares its flags as a const enum, which Deno's type checker cannot read across files. */
const IS_CONSTANT: number = Reflect.get(as as object, "CommonFlags").Const;

function toConstantCase(name: string): string {
  return name.replace(/([a-z0-9])([A-Z])/g, "$1_$2").toUpperCase();
}

function constant(name: string, value: number): string {
  return `export const ${toConstantCase(name)} = ${value};`;
}

function typeName(type: as.Type): string {
  return type === as.Type.void ? "void" : type.size === 64 && type.isIntegerValue ? "bigint" : "number";
}

function method(name: string, prototype: as.FunctionPrototype): string {
  const [{ signature }] = prototype.instances!.values();
  const parameters = prototype.functionTypeNode.parameters.map(({ name }, i) => {
    const type = signature.parameterTypes[i];
    return `${name.text}: ${type === as.Type.bool ? "boolean" : typeName(type)}`;
  });
  const result = signature.returnType === as.Type.bool ? "0 | 1" : typeName(signature.returnType);
  return `${name}(${parameters.join(", ")}): ${result};`;
}

function recordLayout(name: string, record: as.Class): string[] {
  const fields = [...record.members!.values()]
    .flatMap((member) => member instanceof as.PropertyPrototype && member.isField ? [member.instance!] : []);
  const widths = new Set(fields.map(({ type }) => type.byteSize));
  return [
    ...fields.map((field) => constant(`${name}_${field.name}`, field.memoryOffset / field.type.byteSize)),
    constant(`${name}_BYTES`, record.nextMemoryOffset),
    ...widths.size === 1 ? [constant(`${name}_SIZE`, fields.length)] : [],
  ];
}

/** Reads the exports of `entry` from a compiled program, and the values of its constants from the `binary`. */
export function getBindings(program: as.Program, entry: string, binary: Uint8Array<ArrayBuffer>): Bindings {
  const values = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as Record<string, { value: number }>;
  const constants: string[] = [], methods: string[] = [];
  for (const [name, element] of program.filesByName.get(entry)!.exports!) {
    if (element instanceof as.FunctionPrototype) {
      methods.push(method(name, element));
    } else if (element instanceof as.ClassPrototype) {
      constants.push(...recordLayout(name, program.resolver.resolveClass(element, null)!));
    } else if (element instanceof as.Enum) {
      for (const member of element.members!.keys()) {
        constants.push(constant(`${name}_${member}`, values[`${name}.${member}`].value));
      }
    } else if (element.is(IS_CONSTANT)) {
      constants.push(constant(name, values[name].value));
    } else {
      methods.push(`readonly ${name}: WebAssembly.Global;`);
    }
  }
  // A record's size may also be exported under the same name, for the kernel's own use.
  return { constants: [...new Set(constants)], methods };
}
