import { type Level, parseLevel } from "earshot/levels";

// A house in a dark garden, with four ways in and two gates out. Every room has two doors, so that
// there is always a way round, and the patrols overlap in the corridor and the gallery.
const MAP = `
##############################################
#E,,,,#....$...==#............#...$....#,,,,E#
#,,,,,+..#.......#......b.....+......l.#,,,,,#
#,,,,,#..#..#.*..#...#..*.#.m.#..===...=,,,,,#
#,,,,,#..#..#..a.....#....#...#....*...=,,==,#
#,==,,#.....#......A..........###...D..#,,==,#
#,==,,#...n......#....==......#........#,k,,,#
#,,,,,#########/##########..########+###,,,,,#
#,,,,,#........*...........c.....q.....+,,,,,#
#,,,,,#....d................h..*.......+,o,,,#
#,,#,,######/#######....############/###,,,,,#
#,,#,,#==......#............#..........#,,,,,#
#,,#,,#......*.#.....e........B..*...g.#,,#,,#
#,,,,,#..===...#..#...*..#......====...#,,#,,#
#,,,o,+..===...#..#......#..#...====...#,,#,,#
#,,,,,#........+............#.f........#,,,,,#
#,,,,,#........#............#.....$....#,,,,,#
###,,,####==#########//#########==###+##,,,,,#
#,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
#,,,#,,,,i,,,,,,,,,C,,o,,,,,,,,,,,,,,,,,,,j,,#
#,P,#,,,,,,,###,,,,,,,,,,,,,,###,,,,,==,,,,,,#
#,,,#,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#
##############################################

ambient: 0.3
*: light radius=6
o: light id=lantern radius=4

// The library and the gallery
A: guard id=librarian route=b,c,d,n,a
a: waypoint
b: waypoint
c: waypoint
d: waypoint
n: waypoint

// The hall and the dining room
B: guard id=butler route=f,g,h,e
e: waypoint
f: waypoint
g: waypoint
h: waypoint

// The garden
C: guard id=gardener route=j,k,j,i
i: waypoint
j: waypoint
k: waypoint

// The study
D: guard id=clerk route=l,m,q
l: waypoint
m: waypoint
q: waypoint
`;

export function house(): Level {
  return parseLevel(MAP, { name: "house" });
}
