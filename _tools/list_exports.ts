// Lists what a copy of the library exports: the names in each public file, and then the signature of each name.

import { fileURLToPath } from "node:url";
import ts from "typescript";
import { libraryFiles } from "./modules.ts";

const OPTIONS: ts.CompilerOptions = {
  allowImportingTsExtensions: true,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2023.d.ts"],
  noEmit: true,
  types: [],
};

const printer = ts.createPrinter({ removeComments: true });

function print(node: ts.Node): string {
  return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ").replace(/;$/, "");
}

function printGenerics({ typeParameters }: { typeParameters?: readonly ts.Node[] }): string {
  return typeParameters ? `<${typeParameters.map(print).join(", ")}>` : "";
}

function printParameter({ name, dotDotDotToken, questionToken, initializer, type }: ts.ParameterDeclaration): string {
  const isOptional = questionToken || initializer;
  return `${dotDotDotToken ? "..." : ""}${print(name)}${isOptional ? "?" : ""}: ${print(type ?? initializer!)}`;
}

function isPublic(member: ts.Symbol): boolean {
  return !member.getJsDocTags().some(({ name }) => name === "internal");
}

/** A member that comes through `Partial` or `Required` is not as optional as its declaration says. */
function printMember({ declarations, flags }: ts.Symbol): string {
  const declared = print(declarations![0]).replace(/^readonly (.*)/, "$1 (readonly)");
  return declared.replace(/^(\w+)\??/, flags & ts.SymbolFlags.Optional ? "$1?" : "$1");
}

function signaturesOf(checker: ts.TypeChecker, name: string, node: ts.Declaration): string[] {
  if (ts.isFunctionDeclaration(node)) {
    return [`${name}${printGenerics(node)}(${node.parameters.map(printParameter).join(", ")}): ${print(node.type!)}`];
  }
  if (ts.isVariableDeclaration(node)) return [`${name}: ${print(node.type ?? node.initializer!)}`];
  if (ts.isTypeAliasDeclaration(node)) return [`${name}${printGenerics(node)} = ${print(node.type)}`];
  if (!ts.isInterfaceDeclaration(node)) throw new Error(`Cannot list exports: ${name} is of an unknown kind`);
  const members = checker.getPropertiesOfType(checker.getTypeAtLocation(node)).filter(isPublic);
  return [`${name}${printGenerics(node)} {}`, ...members.map((member) => `${name}.${printMember(member)}`)];
}

/** Returns the list for the library at `root`, with one fact on each line, so that a change reads well as a diff. */
export function listExports(root: URL): string {
  // Users import any file by URL unless its path has a part that begins with an underscore.
  const files = libraryFiles(root).filter((path) => !/(^|\/)_/.test(path));
  const pathOf = (file: string): string => fileURLToPath(new URL(file, root));
  const program = ts.createProgram(files.map(pathOf), OPTIONS), checker = program.getTypeChecker();
  const names: string[] = [], signatures = new Set<string>();
  for (const file of files) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(pathOf(file))!)!;
    for (const symbol of checker.getExportsOfModule(module)) {
      const { declarations } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      names.push(`${file} ${symbol.name}`);
      for (const line of declarations!.flatMap((node) => signaturesOf(checker, symbol.name, node))) {
        signatures.add(line);
      }
    }
  }
  return `# Signatures\n${[...signatures].sort().join("\n")}\n\n# Files\n${names.sort().join("\n")}\n`;
}

/** What must not go missing from such a list: each `name`, `Interface.field` and `file name`. */
export function namesInList(list: string): string[] {
  return list.match(/^\S+\.ts \w+|^\w+(\.\w+)?/gm)!;
}

if (import.meta.main) {
  const root = new URL("../", import.meta.url);
  Deno.writeTextFileSync(new URL("tests/compat/exports.txt", root), listExports(root));
}
