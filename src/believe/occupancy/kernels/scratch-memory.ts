// Scratch memory, and the kernels that work in it. Beliefs are copied in and out, and nothing is kept between calls.
import { fromBase64 } from "../../../core/plain-data.js";
import { type Kernels, plainKernels } from "./plain.js";
import { SIMD_BYTES } from "./simd-bytes.js";

export interface ScratchMemory {
  readonly kernels: Kernels;
  readonly floats: Float32Array;
  readonly bytes: Uint8Array;
}

const PAGE_BYTES = 65_536;

// One for the whole program, because an engine reserves gigabytes of address space for each WebAssembly memory.
const shared: { memory?: ScratchMemory } = {};

export function scratchMemory(byteCount: number): ScratchMemory {
  if (shared.memory && shared.memory.bytes.length >= byteCount) return shared.memory;
  const pages = Math.ceil((1.5 * byteCount) / PAGE_BYTES);
  const { memory, kernels } = withSimd(pages) ?? withoutSimd(pages);
  return (shared.memory = { kernels, floats: new Float32Array(memory), bytes: new Uint8Array(memory) });
}

/** Null where a content security policy forbids WebAssembly, or the engine has none or no SIMD. */
function withSimd(pages: number): { memory: ArrayBuffer; kernels: Kernels } | null {
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(SIMD_BYTES)), {
      env: { memory },
    });
    return { memory: memory.buffer, kernels: exports as unknown as Kernels };
  } catch {
    return null;
  }
}

function withoutSimd(pages: number): { memory: ArrayBuffer; kernels: Kernels } {
  const memory = new ArrayBuffer(pages * PAGE_BYTES);
  return { memory, kernels: plainKernels(memory) };
}
