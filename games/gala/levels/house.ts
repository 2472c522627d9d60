import { type Level, parseLevel } from "earshot/levels";

// Eight rooms round a ballroom, each with two ways out. The front door has a doorman, and the garden door does not.
const MAP = `
##############################################
#$...a...====#p.a...a....a...a.p#p.a......a.$#
#.....L......#.g......G.......h.#.....M......#
#......*..........*...!....*...........*.==..#
#.==...1.f.........................i..2..==..#
#.==.........#$................$#............#
#............####..########..####............#
#p.a........$#p........A.......p#..a........p#
#####..#######..#............#..#######..#####
#...........p#.....*......*.....#$..........p#
#.=...N......#..................#....C.......#
#.b..B.*..............d..............=u==u=..#
#.=....3..............................*......#
#.b..........#.....*......*.....#.........j.a#
#.=..........#..#.....O......#..#.....R......#
#.......a...$#p................p#p..a........#
#####..##############....##############..#####
#p..........p#..a............a..#.a.......a.p#
#..p...*..p...........W................*.....#
#....e............*...4P...*.......k...5.....#
#..p.V....p..#......D...........#....Y.......#
#E.....a....$#p==.....E......==p#p...=b=....$#
##############################################

ambient: 0.75
*: light radius=6
!: loot alarmed
a: art
b: bar
d: dance
u: buffet
p: palm
1: rug name=Library
2: rug name="Music room"
3: rug name=Lounge
4: rug name=Hall
5: rug name=Study

// At their posts
A: guard id=steward facing=down
D: guard id=doorman facing=up

// The west wing
B: guard id=west route=f,g,f,e
e: waypoint
f: waypoint
g: waypoint

// The east wing
C: guard id=east route=j,k,j,i,h,i
h: waypoint
i: waypoint
j: waypoint
k: waypoint

// The rooms
L: room name=library
G: room name=gallery
M: room name="music room"
N: room name=lounge
O: room name=ballroom
R: room name="dining room"
V: room name=conservatory
W: room name=hall
Y: room name=study
`;

export function house(): Level {
  return parseLevel(MAP, { name: "house" });
}
