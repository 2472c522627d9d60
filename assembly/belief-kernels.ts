// AssemblyScript. The twins of src/believe/occupancy/kernels/plain.ts, four cells at a time: the same operations on
// 32-bit floats in the same order, so the same bits. Arguments are byte offsets, and each array has slack at its end.

export function switchGaits(still: usize, moving: usize, passability: usize, count: i32, share: f32): bool {
  const shares = f32x4.splat(share);
  let blocked = i32x4.splat(0);
  for (let i: usize = 0; i < <usize>count; i += 4) {
    const resting = v128.load(still + i * 4);
    const walking = v128.load(moving + i * 4);
    const setsOff = f32x4.mul(f32x4.sub(resting, walking), shares);
    const isOpen = i32x4.gt_s(passabilityAt(passability + i), i32x4.splat(0));
    v128.store(still + i * 4, v128.and(f32x4.sub(resting, setsOff), isOpen));
    v128.store(moving + i * 4, v128.and(f32x4.add(walking, setsOff), isOpen));
    blocked = v128.or(blocked, v128.andnot(v128.or(resting, walking), isOpen));
  }
  return v128.any_true(blocked);
}

export function diffuse(
  from: usize,
  to: usize,
  passability: usize,
  count: i32,
  width: i32,
  rate: f32,
  least: f32,
): void {
  const rates = f32x4.splat(rate);
  const leasts = f32x4.splat(least);
  const row = <usize>width * 4;
  for (let i: usize = 0; i < <usize>count; i += 4) {
    const at = from + i * 4;
    const own = v128.load(at);
    const inflow = f32x4.add(
      f32x4.add(v128.load(at - 4), v128.load(at + 4)),
      f32x4.add(v128.load(at - row), v128.load(at + row)),
    );
    const exits = i32x4.sub(passabilityAt(passability + i), i32x4.splat(1));
    const outflow = f32x4.mul(f32x4.convert_i32x4_s(exits), own);
    const mass = f32x4.add(own, f32x4.mul(rates, f32x4.sub(inflow, outflow)));
    const isKept = v128.and(i32x4.ge_s(exits, i32x4.splat(0)), f32x4.ge(mass, leasts));
    v128.store(to + i * 4, v128.and(mass, isKept));
  }
}

function passabilityAt(at: usize): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at)));
}
