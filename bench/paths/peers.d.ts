// As much of each peer as the benchmark uses, so that it type-checks without their being installed.

declare module "pathfinding" {
  export interface Node {
    readonly walkable: boolean;
    g: number;
    h: number;
    f: number;
    opened: boolean;
    closed: boolean;
    parent: Node | null;
  }

  export interface Grid {
    readonly nodes: Node[][];
    clone(): Grid;
  }

  export interface Finder {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): [number, number][];
  }

  type FinderClass = new (options: { diagonalMovement: number; heuristic: unknown }) => Finder;

  const pathfinding: {
    Grid: new (walls: number[][]) => Grid;
    AStarFinder: FinderClass;
    JumpPointFinder: FinderClass;
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Heuristic: { octile: unknown };
  };
  export default pathfinding;
}

declare module "ngraph.graph" {
  export interface Graph<NodeData, LinkData> {
    addNode(id: number, data: NodeData): unknown;
    addLink(from: number, to: number, data: LinkData): unknown;
  }

  export default function createGraph<NodeData, LinkData>(): Graph<NodeData, LinkData>;
}

declare module "ngraph.path" {
  import type { Graph } from "ngraph.graph";

  export interface Node<Data> {
    readonly data: Data;
  }

  type Search = <NodeData, LinkData>(
    graph: Graph<NodeData, LinkData>,
    options: {
      distance(from: Node<NodeData>, to: Node<NodeData>, link: { data: LinkData }): number;
      heuristic(from: Node<NodeData>, to: Node<NodeData>): number;
    },
  ) => { find(from: number, to: number): Node<NodeData>[] };

  export const aStar: Search;
  export const nba: Search;
}
