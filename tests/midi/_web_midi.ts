// A mock of Web MIDI with one device. It uses nothing outside itself, so that its source also runs in a page.

export interface WebMidiMock {
  /** What the device has been sent. */
  readonly sent: number[][];
  /** The options of each request for access. */
  readonly requests: unknown[];
  /** While true, the output cannot be opened. */
  busy: boolean;
  /** How often it has refused to open. */
  refusals: number;
  play(bytes: number[]): void;
  /** Plugs the device in under this name, or unplugs it. Unless `quietly`, the page is told. */
  plug(name: string | null, quietly?: boolean): void;
  /** How many of its ports are open. */
  countOpen(): number;
}

export function mockWebMidi(permission: "sysex" | "noSysex" | "denied"): WebMidiMock {
  const makePort = (name: string, isOutput: boolean) => ({
    name,
    isOpen: false,
    onmidimessage: null as ((event: { data: Uint8Array }) => void) | null,
    open() {
      if (isOutput && mock.busy) {
        mock.refusals++;
        return Promise.reject(new DOMException("In use", "InvalidAccessError"));
      }
      this.isOpen = true;
      return Promise.resolve(this);
    },
    close() {
      this.isOpen = false;
      return Promise.resolve(this);
    },
    send(bytes: number[]) {
      if (access.outputs.get("out") !== this) throw new DOMException("Disconnected", "InvalidStateError");
      mock.sent.push(Array.from(bytes));
    },
  });
  type Ports = Map<string, ReturnType<typeof makePort>>;
  const access = {
    inputs: new Map() as Ports,
    outputs: new Map() as Ports,
    onstatechange: null as (() => void) | null,
  };
  const mock: WebMidiMock = {
    sent: [],
    requests: [],
    busy: false,
    refusals: 0,
    play: (bytes) => access.inputs.get("in")?.onmidimessage?.({ data: Uint8Array.from(bytes) }),
    plug(name, quietly) {
      access.inputs.clear();
      access.outputs.clear();
      if (name !== null) access.inputs.set("in", makePort(name, false));
      if (name !== null) access.outputs.set("out", makePort(name, true));
      if (!quietly) access.onstatechange?.();
    },
    countOpen: () => [...access.inputs.values(), ...access.outputs.values()].filter((port) => port.isOpen).length,
  };
  const requestMIDIAccess = (options: { sysex?: boolean }) => {
    mock.requests.push(options);
    const isRefused = permission === "denied" || (options.sysex && permission === "noSysex");
    return isRefused ? Promise.reject(new DOMException("Denied", "NotAllowedError")) : Promise.resolve(access);
  };
  Object.defineProperty(navigator, "requestMIDIAccess", { value: requestMIDIAccess, configurable: true });
  return mock;
}
