/** Whether the test run holds all of these permissions. `"net"` means the loopback address only. */
export function granted(...names: ("read" | "write" | "env" | "ffi" | "run" | "sys" | "net")[]): boolean {
  return names.every((name) =>
    Deno.permissions.querySync(name === "net" ? { name, host: "127.0.0.1" } : { name }).state === "granted"
  );
}
