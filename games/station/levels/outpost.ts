import { type Level, parseLevel } from "earshot/levels";

// A ring corridor with rooms inside and outside it. Every door is two cells wide, so that the monster fits, and every
// room but the vault has two ways out. The west is lit and lived in, and the east is dark.
const MAP = `
  ##############################################################
  #b.b.b.b.b#$.=.d=..=.d..#...======...#H.....d.....$#.........#
  #.........#..=..=..=....#............#.............#..=...=..#
  #b........#.............#.........s..#...##...##...#.........#
  #..a......+.............+.....*......+...##...##...#....o....#
  #b........+......*......+.....G......+.............#..=...=..#
  #....*....#...4......e..#..5.........#......o......#.........#
  #b.......b#.............#............#.f6..........#....Z....#
  #....1....#H...........H#H..........H#............H#..=...=..#
  #b........########++##########++###########++#######.........#
  #.........+...#................................#...B.........#
  #.........+.w./.Q...*....I.....u..T.....o....../.x.B....7....#
  #H......H.#.../................................/...#.........#
  ####++#####...#######++########//######++#######...###########
  #.......H.#...#H.............#...#............H#...#........H#
  #....s....#.L.#..............#.S.#.F...........#...#.o.......#
  #==....2..#...#...==....==...#...#...d.......c.#.o.#.........#
  #==..*....#...#...t......t...#.*.#...==...==...#...#...###...#
  #==E......+...+......*.......+...+......*......+...+..d###..$#
  #==...P...+...+...........D..+...+.............+...+...###...#
  #==.......#.*.#...t......t...#...#...==...==...#...#...###...#
  #==...J...#...#...==....==...#.O.#.........d...#...#.8.......#
  #....s....#...#.e............#...#...........g.#.N.#.g.....o.#
  #.......H.#...#.............H#...#H............#...#.........#
  ####++#####...#######++########//######++#######...#####++####
  #H........#.../................................/...#........H#
  #.........+.z./.....*....K.U...v........o....R./.y.+......h..#
  #..3......+...#................................#...+..o......#
  #.........#######++############++###########++######.........#
  #...===...#............H#..............#H.........H#...###...#
  #...===...#..C..........#..*........A..#.....0.....#.........#
  #....d....#......o......#..............#...........#....9..M.#
  #.........+...##...##...+...==....==...+...#...#...+.........#
  #.c..*....+...##...##...+...==d..d==...+..d#.o.#...+...###...#
  #.........#.............#...==....==.a.#...#...#...#.........#
  #......$..#.h...........#......*.......#.f.........#.........#
  #H........#H.....$.....H#H............H#.....$.....#H.......$#
  ##############################################################

  ambient: 0.25
  *: light radius=7
  o: light id=emergency radius=4
  B: door id=breach locked

  P: player
  J: follower
  M: monster
  Z: horde
  $: part
  b: bunk
  d: desk
  s: safe
  t: table capacity=3

  a: link needs=vents length=16
  c: link needs=vents length=16
  e: link needs=vents length=10
  f: link needs=vents length=14
  g: link needs=vents length=6
  h: link needs=vents length=18

  G: guard id=Okafor facing=90
  Q: guard id=Lindqvist route=u,v,z,w
  R: guard id=Moreau route=y,x,u,v
  S: guard id=Tanaka route=v,u
  T: guard id=Reyes route=x,y,v,z,w
  U: guard id=Novak route=z,w,x,y
  u: waypoint
  v: waypoint
  w: waypoint
  x: waypoint
  y: waypoint
  z: waypoint

  1: room name=quarters
  2: room name=dock
  3: room name=workshop
  4: room name=infirmary
  5: room name="security office"
  6: room name="radio room"
  7: room name="cryo vault"
  8: room name=reactor
  9: room name="pump room"
  0: room name="server room"
  A: room name=greenhouse
  C: room name=stores
  D: room name=mess
  F: room name=lab
  I: room name="north corridor"
  K: room name="south corridor"
  L: room name="west corridor"
  N: room name="east corridor"
  O: room name=spine
`;

export function outpost(): Level {
  return parseLevel(MAP, { name: "outpost" });
}
