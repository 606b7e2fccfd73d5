// The part of JZZ that the adapter uses. JZZ's own types are loose, and leave some of this out.

/** JZZ's results have `then`, but no `catch` or `finally`. */
type Later<Value> = PromiseLike<Value>;

export interface JzzPort {
  /** Takes one whole message, as an ordinary array. */
  send(bytes: number[]): unknown;
  connect(receiver: (bytes: ArrayLike<number>) => void): unknown;
  /** Rejects if the port is closed already. */
  close(): Later<unknown>;
}

export interface JzzPortInfo {
  readonly name: string;
  /** Which engine has it, such as `"webmidi"`. */
  readonly engine?: string;
}

export interface JzzChange {
  readonly inputs: { readonly removed: readonly JzzPortInfo[] };
  readonly outputs: { readonly removed: readonly JzzPortInfo[] };
}

export interface JzzEngine {
  info(): {
    readonly engine: string;
    readonly sysex: boolean;
    readonly inputs: readonly JzzPortInfo[];
    readonly outputs: readonly JzzPortInfo[];
  };
  /** What went wrong while it started. */
  log(): unknown[];
  refresh(): Later<unknown>;
  /**
   * The port comes at once, and is awaited until it is open.
   * An object matches by name alone, where the string "0" would also match the first port.
   */
  openMidiIn(port: JzzPortInfo): JzzPort & Later<unknown>;
  openMidiOut(port: JzzPortInfo): JzzPort & Later<unknown>;
  onChange(listener: (change: JzzChange) => void): { disconnect(listener: (change: JzzChange) => void): unknown };
}

export interface Jzz {
  (options: { engine: string[]; sysex: boolean; degrade: boolean }): Later<JzzEngine>;
  Widget(hooks?: { _receive(bytes: ArrayLike<number>): void }): JzzPort;
  /** Each returns false if the name has been used, even by a port that is masked. */
  addMidiIn(name: string, widget: JzzPort): boolean;
  addMidiOut(name: string, widget: JzzPort): boolean;
  maskMidiIn(name: string): void;
  maskMidiOut(name: string): void;
  unmaskMidiIn(name: string): void;
  unmaskMidiOut(name: string): void;
}
