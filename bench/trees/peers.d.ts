// As much of each peer as the benchmark uses, so that it type-checks without their being installed.

declare module "behavior3js" {
  export interface Node {
    id: string | number;
  }

  interface Tree extends Node {
    root: Node;
    tick(target: unknown, blackboard: object): number;
  }

  type NodeClass = new (settings?: { children: Node[] }) => Node;

  const b3: Record<"SUCCESS" | "FAILURE" | "RUNNING", number> &
    Record<"Action" | "Condition" | "Priority" | "Sequence", NodeClass> & {
      BehaviorTree: new () => Tree;
      Blackboard: new () => object;
      Class<Target>(base: NodeClass, members: { tick(tick: { target: Target }): number }): NodeClass;
    };
  export default b3;
}

declare module "mistreevous" {
  export const State: Record<"SUCCEEDED" | "FAILED" | "RUNNING", string>;

  export class BehaviourTree {
    constructor(definition: object, agent: object);
    isRunning(): boolean;
    reset(): void;
    step(): void;
  }
}
