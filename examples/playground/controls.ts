// The form of a scene's parameters.

import type { NumberParameter, Parameter, Parameters } from "../scene.ts";
import { isFileParameter, type Value } from "../values.ts";
import type { Choices } from "./address.ts";
import { element } from "./dom.ts";

type Change = (value: Value) => void;

function slider(name: string, { min, max, step }: NumberParameter, value: number, change: Change): HTMLElement[] {
  const readout = element("span", { ariaHidden: "true" }, String(value));
  const roundStep = 10 ** Math.floor(Math.log10((max - min) / 100));
  const input = element("input", { type: "range", name, min: `${min}`, max: `${max}`, step: `${step ?? roundStep}` });
  input.valueAsNumber = value;
  input.oninput = () => readout.textContent = input.value;
  input.onchange = () => change(input.valueAsNumber);
  return [readout, input];
}

function control(name: string, parameter: Parameter, chosen: Value, change: Change): HTMLElement[] {
  if (isFileParameter(parameter)) {
    const input = element("input", { type: "file", name, accept: parameter.accept });
    input.onchange = async () => {
      const file = input.files?.[0];
      change(file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    };
    return [input];
  }
  const value = chosen ?? parameter.value;
  if ("min" in parameter) return slider(name, parameter, value as number, change);
  if ("choices" in parameter) {
    const options = parameter.choices.map((choice) => element("option", { selected: choice === value }, choice));
    const select = element("select", { name, onchange: () => change(select.value) }, ...options);
    return [select];
  }
  const box = element("input", {
    type: "checkbox",
    name,
    checked: value === true,
    onchange: () => change(box.checked),
  });
  return [box];
}

function row(name: string, about: string, inputs: HTMLElement[]): HTMLElement {
  return element("label", {}, element("span", {}, name), ...inputs, element("small", {}, about));
}

/** Fills `form` with controls that write to `choices` and then call `changed`. */
export function showControls(form: HTMLElement, parameters: Parameters, choices: Choices, changed: () => void): void {
  const rows = Object.entries(parameters).map(([name, parameter]) => {
    const inputs = control(name, parameter, choices.values[name], (value) => {
      choices.values[name] = value;
      changed();
    });
    return row(name, parameter.about, inputs);
  });
  const seed = element("input", { type: "number", name: "seed", step: "1", required: true, value: `${choices.seed}` });
  seed.onchange = () => {
    if (!seed.reportValidity() || !Number.isSafeInteger(seed.valueAsNumber)) return;
    choices.seed = seed.valueAsNumber;
    changed();
  };
  form.onsubmit = (event) => event.preventDefault();
  form.replaceChildren(...rows, row("seed", "The same seed gives the same scene", [seed]));
}
