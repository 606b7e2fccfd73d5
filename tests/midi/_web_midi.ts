// A mock of Web MIDI. It uses nothing outside itself, so that its source also runs in a page.

export interface WebMidiMock {
  /** What the device has been sent. */
  readonly sent: number[][];
  /** The same, with the device that got each, and the milliseconds at which it was to be sent, if any were given. */
  readonly log: { device: string; bytes: number[]; time?: number }[];
  /** The options of each request for access. */
  readonly requests: unknown[];
  /** While true, the output cannot be opened. */
  busy: boolean;
  /** How often it has refused to open. */
  refusals: number;
  play(bytes: number[], timeStamp?: number, device?: string): void;
  /** Plugs in the only device under this name, or unplugs all. Unless `quietly`, the page is told. */
  plug(name: string | null, quietly?: boolean): void;
  /** Plugs in one more device, whose ports' ids start with `device`. */
  add(device: string, name: string, hasOutput?: boolean): void;
  remove(device: string): void;
  /** How many of its ports are open. */
  countOpen(): number;
}

export function mockWebMidi(permission: "sysex" | "noSysex" | "denied"): WebMidiMock {
  const makePort = (device: string, name: string, isOutput: boolean) => ({
    name,
    isOpen: false,
    onmidimessage: null as ((event: { data: Uint8Array; timeStamp?: number }) => void) | null,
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
    send(bytes: number[], time?: number) {
      if (access.outputs.get(`${device}out`) !== this) throw new DOMException("Disconnected", "InvalidStateError");
      mock.sent.push(Array.from(bytes));
      mock.log.push({ device, bytes: Array.from(bytes), time });
    },
  });
  type Ports = Map<string, ReturnType<typeof makePort>>;
  const access = Object.assign(new EventTarget(), {
    inputs: new Map() as Ports,
    outputs: new Map() as Ports,
    onstatechange: null as (() => void) | null,
  });
  const tell = () => {
    access.onstatechange?.();
    access.dispatchEvent(new Event("statechange"));
  };
  const mock: WebMidiMock = {
    sent: [],
    log: [],
    requests: [],
    busy: false,
    refusals: 0,
    play: (bytes, timeStamp, device = "") =>
      access.inputs.get(`${device}in`)?.onmidimessage?.({ data: Uint8Array.from(bytes), timeStamp }),
    plug(name, quietly) {
      access.inputs.clear();
      access.outputs.clear();
      if (name !== null) access.inputs.set("in", makePort("", name, false));
      if (name !== null) access.outputs.set("out", makePort("", name, true));
      if (!quietly) tell();
    },
    add(device, name, hasOutput = true) {
      access.inputs.set(`${device}in`, makePort(device, name, false));
      if (hasOutput) access.outputs.set(`${device}out`, makePort(device, name, true));
      tell();
    },
    remove(device) {
      access.inputs.delete(`${device}in`);
      access.outputs.delete(`${device}out`);
      tell();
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
