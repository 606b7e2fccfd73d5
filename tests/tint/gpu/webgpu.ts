import { buildLookWgsl } from "../../../tint/mod.ts";
import { type Job, lightingArguments } from "./job.ts";

const FORMAT = "rgba32float";
const PIXEL_BYTES = 16;

function shaderFor(job: Job): string {
  return `${buildLookWgsl(job.options)}
    struct Varyings {
      @builtin(position) position: vec4f,
      @location(0) levels: vec3f,
      @location(1) @interpolate(flat) tint: u32,
    }
    @vertex fn vertexMain(@location(0) corner: vec4f, @location(1) look: vec4f) -> Varyings {
      return Varyings(corner * vec4f(1, -1, 1, 1), lookLevels(look), lookTint(look));
    }
    @fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
      let color = shadeLook(in.levels, in.tint, ${lightingArguments("vec3f", job)});
      return vec4f(color, lookToSurface(in.levels, in.tint, vec3f(1)).shininess);
    }`;
}

function createPipeline(device: GPUDevice, job: Job): GPURenderPipeline {
  const module = device.createShaderModule({ code: shaderFor(job) });
  const buffers: GPUVertexBufferLayout[] = [
    { arrayStride: 16, attributes: [{ shaderLocation: 0, offset: 0, format: "float32x4" }] },
    { arrayStride: 4, attributes: [{ shaderLocation: 1, offset: 0, format: "unorm8x4" }] },
  ];
  return device.createRenderPipeline({
    layout: "auto",
    vertex: { module, entryPoint: "vertexMain", buffers },
    fragment: { module, entryPoint: "fragmentMain", targets: [{ format: FORMAT }] },
  });
}

export async function openDevice(): Promise<GPUDevice> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error("Cannot find a WebGPU adapter: on Debian, install mesa-vulkan-drivers");
  return adapter.requestDevice();
}

/** The job's width must be a multiple of 16, so that its rows need no padding. */
export async function drawWithWebGpu(device: GPUDevice, job: Job): Promise<Float32Array> {
  const { width, height } = job, { VERTEX, COPY_DST, MAP_READ } = GPUBufferUsage;
  device.pushErrorScope("validation");
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [width, height], format: FORMAT, usage });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }],
  });
  pass.setPipeline(createPipeline(device, job));
  [Float32Array.from(job.corners), Uint8Array.from(job.bytes)].forEach((data, slot) => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: VERTEX | COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    pass.setVertexBuffer(slot, buffer);
  });
  pass.draw(job.corners.length / 4);
  pass.end();

  const buffer = device.createBuffer({ size: PIXEL_BYTES * width * height, usage: COPY_DST | MAP_READ });
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: PIXEL_BYTES * width }, [width, height]);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(`Cannot draw: ${error.message}`);
  await buffer.mapAsync(GPUMapMode.READ);
  return new Float32Array(buffer.getMappedRange().slice(0));
}
