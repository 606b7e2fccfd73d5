// Fails when the tests cover too few of the library's lines. Reads the report that `deno test --coverage` leaves.

import { fileURLToPath } from "node:url";
import { libraryFiles, ROOT } from "./modules.ts";

const LEAST_PERCENT = 95;

interface Count {
  lines: number;
  covered: number;
}

const reported = new Map<string, Count>();
for (const record of Deno.readTextFileSync(new URL("coverage/lcov.info", ROOT)).split("end_of_record")) {
  const field = (name: string): string => record.match(new RegExp(`^${name}:(.*)$`, "m"))?.[1] ?? "";
  reported.set(field("SF"), { lines: Number(field("LF")), covered: Number(field("LH")) });
}

/** The report omits a file that no test loads, so its lines count as uncovered, unless it holds only types. */
function countOf(path: string): Count {
  const url = new URL(path, ROOT), code = Deno.readTextFileSync(url);
  const lines = /^(export )?(async )?(function|const|let)\b/m.test(code) ? code.split("\n").length : 0;
  return reported.get(fileURLToPath(url)) ?? { lines, covered: 0 };
}

const folders = Map.groupBy(libraryFiles().filter((path) => path.includes("/")), (path) => path.split("/")[0]);
for (const [folder, paths] of folders) {
  const counts = paths.filter((path) => !path.endsWith(".generated.ts")).map(countOf);
  const sum = (key: keyof Count): number => counts.reduce((total, count) => total + count[key], 0);
  const percent = 100 * sum("covered") / sum("lines"), passes = percent >= LEAST_PERCENT;
  console.log(
    `${folder.padEnd(10)} ${percent.toFixed(1)}% of ${sum("lines")} lines${passes ? "" : `, under ${LEAST_PERCENT}%`}`,
  );
  if (!passes) Deno.exitCode = 1;
}
