// Runs a shader function at a list of points, in a browser's WebGL2 or in any WebGPU.

/// <reference lib="dom" />

export interface Job {
  /** Defines `probe`, from a vec3 to a vec4. */
  readonly source: string;
  /** x, y and z of each point. */
  readonly points: readonly number[];
  /** Each set of uniforms to run with, by name, in the order of their bindings in group 1. */
  readonly runs: readonly Record<string, readonly number[]>[];
}

function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader)!);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program)!);
  return program;
}

let context: WebGL2RenderingContext | undefined;

/** Each point is a pixel of a row of floats. The noise comes before any default precision, so it must set its own. */
export function runWebGl({ source, points, runs }: Job): number[][] {
  const gl = context ??= new OffscreenCanvas(1, 1).getContext("webgl2")!, count = points.length / 3;
  gl.getExtension("EXT_color_buffer_float");
  const program = link(
    gl,
    `layout(location = 0) in vec3 point;
    flat out vec3 place;
    void main() {
      place = point;
      gl_PointSize = 1.0;
      gl_Position = vec4((2.0 * float(gl_VertexID) + 1.0) / ${count}.0 - 1.0, 0, 0, 1);
    }`,
    `${source}
    flat in highp vec3 place;
    out highp vec4 color;
    void main() { color = probe(place); }`,
  );
  gl.useProgram(program);
  gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, count, 1);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferRenderbuffer(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.RENDERBUFFER,
    gl.getParameter(gl.RENDERBUFFER_BINDING),
  );
  gl.viewport(0, 0, count, 1);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(points), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  return runs.map((uniforms) => {
    for (const name in uniforms) gl.uniform4uiv(gl.getUniformLocation(program, name), Uint32Array.from(uniforms[name]));
    gl.drawArrays(gl.POINTS, 0, count);
    const pixels = new Float32Array(4 * count);
    gl.readPixels(0, 0, count, 1, gl.RGBA, gl.FLOAT, pixels);
    if (gl.getError() !== gl.NO_ERROR) throw new Error("WebGL reported an error");
    return [...pixels];
  });
}

let opened: GPUDevice | undefined;

async function openDevice(): Promise<GPUDevice> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error("Cannot find a WebGPU adapter");
  return adapter.requestDevice();
}

function upload(
  device: GPUDevice,
  data: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>,
  usage: number,
): GPUBuffer {
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

export async function runWebGpu({ source, points, runs }: Job): Promise<number[][]> {
  const device = opened ??= await openDevice(), count = points.length / 3, results: number[][] = [];
  device.pushErrorScope("validation");
  const module = device.createShaderModule({
    code: `${source}
    @group(0) @binding(0) var<storage, read_write> data: array<vec4f>;
    @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) { data[id.x] = probe(data[id.x].xyz); }`,
  });
  const pipeline = device.createComputePipeline({ layout: "auto", compute: { module } });
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);

  const padded = Float32Array.from({ length: 4 * count }, (_, i) => i % 4 === 3 ? 0 : points[i - (i >> 2)]);
  for (const uniforms of runs) {
    const data = upload(device, padded, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    const copy = upload(device, padded, GPUBufferUsage.MAP_READ), encoder = device.createCommandEncoder();
    const origins = Object.values(uniforms).map((words) =>
      upload(device, Uint32Array.from(words), GPUBufferUsage.UNIFORM)
    );
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    for (const [group, buffers] of [[data], origins].entries()) {
      if (buffers.length === 0) continue;
      const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
      pass.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }));
    }
    pass.dispatchWorkgroups(count);
    pass.end();
    encoder.copyBufferToBuffer(data, 0, copy, 0, padded.byteLength);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    results.push([...new Float32Array(copy.getMappedRange())]);
  }
  return results;
}

export function closeWebGpu(): void {
  opened?.destroy();
  opened = undefined;
}
