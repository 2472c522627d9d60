import { type Level, parseLevel } from "earshot/levels";

// A house in a dark garden, with four ways in and two gates out. Every room has two doors, so that
// there is always a way round, and the patrols overlap in the corridor and the gallery.
const MAP = `
##############################################
#E,,,,#....$...==#............#...$....#,,,,E#
#,,,,,+..#.1.....#......b.....+..3...l.#,,,,,#
#,,,,,#..#..#.*..#...#..*.#.m.#..===...=,,,,,#
#,,,,,#..#..#..a.....#....#...#....*...=,,==,#
#,==,,#.....#......A..........###...D..#,,==,#
#,==,,#...n......#....==..2...#........#,k,,,#
#,,,,,#########/##########..########+###,,,,,#
#,,8,,#........*..........4c.....q.....+,,,,,#
#,,,,,#....d........4..4....h..*.......+,o,,,#
#,,#,,######/#######....############/###,,,,,#
#,,#,,#==......#....6..6....#..........#,,,,,#
#,,#,,#......*.#.....e........B.7*...g.#,,#,,#
#,,,,,#..===...#..#...*..#......====...#,,#,,#
#,,,o,+..===...#..#......#..#...====...#,,#,,#
#,,,,,#....5...+............#.f........#,,,,,#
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

// The rooms
1: room name=library
2: room name=gallery
3: room name=study
4: room name=corridor
5: room name=kitchen
6: room name=hall
7: room name="dining room"
8: room name=garden
`;

export function house(): Level {
  return parseLevel(MAP, { name: "house" });
}
