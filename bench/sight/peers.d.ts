// As much of the peer as the benchmark uses, so that it type-checks without its being installed.

declare module "rot-js" {
  export namespace FOV {
    class RecursiveShadowcasting {
      constructor(lightPasses: (x: number, y: number) => boolean);
      compute(x: number, y: number, radius: number, onVisible: (x: number, y: number) => void): void;
    }
  }
}
