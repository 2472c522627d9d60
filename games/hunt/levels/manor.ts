import { type Level, parseLevel } from "earshot/levels";

// Two storeys on one plan, joined by two stairs and a vent. The uniform is the way through the ground floor,
// but upstairs it fools neither the captain nor the camera. The last jewel is under glass in the vault, so
// even a perfect theft ends in a search, with the lockers and the vent to get out of it.
const MAP = `
#######################################################
#v...H#...........#H.....t###v...H#...........#......t#
#.....+..a.....b..+.......###.....V..=..%..=..#.......#
#.U...#...====....#..===..###.==..#.....*.....#..==.r.#
#.....#...====.A..#...*.$.###.==*.#.....n....H#...*...#
#==...#..d..*..c..#.......###.....#...........#.......#
###+#######/##########+########+#######DDD########+####
#........*.......*.......H###...........L............H#
#..e.........B.........f..###..l.......K...........m..#
####/#####.......#####/#########/#####......C#####/####
#.......#....s....#.......###.......#....s....#.......#
#..===..#.#.....#.#..*....###.#.#.#.#.w.......#..==...#
#..===*.+....N....+....S.k###..p*...+....M....+..F*.q.#
#..===..#.#..g..#.#..==...###.#.#.#.#.........#.......#
#H......#....1...x#.......###$.....H#....2...=#......H#
##+##==#####//#####==##+###############################
#,,,,,,,,,,,,,,,,,,,,,,,,,#
#,,#,,,,,,,,,o,,,,,,,,,,,,#
#P,#,,,,,##,,,,,##,,,,,,,E#
###########################

ambient: 0.3
*: light radius=6
o: light id=lantern radius=4
s: stairs
t: stairs
v: link id=vent playerOnly length=4
U: uniform
1: sign text="Ground floor"
2: sign text=Upstairs

// Downstairs. The steward never takes his eyes off the key, and putting out the chandelier draws everyone
A: guard id=cook route=c,d,a,b
B: guard id=butler route=f,g,e
S: guard id=steward facing=right
k: key id=brass
N: light id=chandelier radius=7 shouldBe=on
x: switch lights=chandelier
a: waypoint
b: waypoint
c: waypoint
d: waypoint
e: waypoint
f: waypoint
g: waypoint

// Upstairs. The switch on the landing halves what the camera sees, and nobody minds
%: loot glass
D: door id=vault key=brass shouldBe=closed
V: door id=closet key=brass shouldBe=closed
L: light id=gallery
M: light id=landing
w: switch lights=gallery,landing
C: camera facing=205
K: guard id=captain captain keys=brass route=l,n,m,r,m
F: guard id=footman route=q,p
l: waypoint
m: waypoint
n: waypoint
p: waypoint
q: waypoint
r: waypoint
`;

export function manor(): Level {
  return parseLevel(MAP, { name: "manor" });
}
