// As much of the peer as the benchmark uses, so that it type-checks without its being installed.

declare module "a-star" {
  export default function aStar<Node>(problem: {
    start: Node;
    isEnd(node: Node): boolean;
    neighbor(node: Node): Node[];
    distance(from: Node, to: Node): number;
    heuristic(node: Node): number;
    hash(node: Node): string;
  }): { status: "success" | "noPath" | "timeout"; cost: number; path: Node[] };
}
