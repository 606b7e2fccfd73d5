// The form of a scene's parameters. It holds no state: it reports what the user does, and shows what it is told.

import { clamp } from "../../draw/math.ts";
import type { FileParameter, NumberParameter, Parameter, Scene, UserFile } from "../../scene.ts";
import { isFileParameter, parseSeed, type Value, withDefaults } from "../../values.ts";
import { element } from "../dom.ts";
import type { Choices } from "./address.ts";
import { download } from "./download.ts";

export interface ControlListener {
  /** `isFinal` is false while a slider is still being dragged. */
  setValue(name: string, value: Value, isFinal: boolean): void;
  setSeed(seed: number): void;
  refuse(problem: unknown): void;
}

interface Control {
  readonly parts: readonly HTMLElement[];
  show(value: Value): void;
}

type Change = (value: Value, isFinal?: boolean) => void;

function slider(name: string, { min, max, step }: NumberParameter, change: Change): Control {
  const readout = element("span", { ariaHidden: "true" });
  // The browser counts its steps from `min`, which gives odd values, and its arrow keys would crawl over a long range.
  const grid = step ?? 10 ** Math.floor(Math.log10((max - min) / 100)), isShort = step && max - min <= 100 * step;
  const input = element("input", {
    type: "range",
    name,
    min: `${min}`,
    max: `${max}`,
    step: isShort ? `${step}` : "any",
  });
  function read(): number {
    const value = input.valueAsNumber;
    return value === min || value === max ? value : clamp(+(Math.round(value / grid) * grid).toPrecision(12), min, max);
  }
  input.oninput = () => {
    readout.textContent = String(read());
    change(read(), false);
  };
  input.onchange = () => change(read());
  return { parts: [readout, input], show: (value) => readout.textContent = input.value = String(value) };
}

/** The browser's own picker would name a file that was refused, and be deaf to the same file chosen again. */
function picker(
  name: string,
  { accept, sample }: FileParameter,
  change: Change,
  refuse: ControlListener["refuse"],
): Control {
  const input = element("input", { type: "file", name, accept, hidden: true });
  const button = (text: string, onclick: () => void) => element("button", { type: "button", onclick }, text);
  const readout = element("span", { className: "file" }), remove = button("Remove", () => change(undefined));
  const buttons = [button("Choose…", () => input.click()), remove];
  if (sample) buttons.push(button("Sample", () => download(name + accept.split(",")[0], sample)));
  input.onchange = () => {
    const file = input.files?.[0];
    file?.arrayBuffer().then(
      (buffer) => change({ name: file.name, bytes: new Uint8Array(buffer) }),
      (error) => refuse(`Cannot read ${file.name}: ${error.message}`),
    );
    input.value = "";
  };
  return {
    parts: [readout, input, element("span", { className: "bar" }, ...buttons)],
    show(value: Value): void {
      readout.textContent = (value as UserFile | undefined)?.name ?? "";
      remove.hidden = value === undefined;
    },
  };
}

function control(name: string, parameter: Parameter, listener: ControlListener): Control {
  const change: Change = (value, isFinal = true) => listener.setValue(name, value, isFinal);
  if (isFileParameter(parameter)) return picker(name, parameter, change, listener.refuse);
  if ("min" in parameter) return slider(name, parameter, change);
  if ("choices" in parameter) {
    const options = parameter.choices.map((choice) => element("option", {}, choice));
    const select = element("select", { name, onchange: () => change(select.value) }, ...options);
    return { parts: [select], show: (value) => select.value = String(value) };
  }
  const box = element("input", { type: "checkbox", name, onchange: () => change(box.checked) });
  return { parts: [box], show: (value) => box.checked = value === true };
}

function row(name: string, about: string, parts: readonly HTMLElement[]): HTMLElement {
  return element("label", {}, element("span", {}, name), ...parts, element("small", {}, about.replace(/\.$/, "")));
}

/** Fills `form` with a scene's controls, and returns the function that sets them. */
export function createControls(form: HTMLElement, scene: Scene, listener: ControlListener): (choices: Choices) => void {
  const controls = Object.entries(scene.parameters).map(([name, parameter]) => {
    const { parts, show } = control(name, parameter, listener);
    return { name, needs: parameter.needs, label: row(name, parameter.about, parts), show };
  });
  const seed = element("input", { type: "number", name: "seed", step: "1" });
  seed.onchange = () => {
    try {
      listener.setSeed(parseSeed(seed.value));
    } catch (error) {
      listener.refuse(error);
    }
  };
  form.onsubmit = (event) => event.preventDefault();
  form.replaceChildren(...controls.map(({ label }) => label));
  if (scene.seeded !== false) form.append(row("seed", "The same seed gives the same scene", [seed]));

  return (choices) => {
    const values = withDefaults(scene.parameters, choices.values);
    for (const { name, needs, label, show } of controls) {
      show(values[name]);
      label.hidden = needs !== undefined && values[needs] === undefined;
    }
    seed.value = String(choices.seed);
  };
}
