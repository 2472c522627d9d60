import { type Level, parseLevel } from "earshot/levels";

// Two storeys on one plan, joined by two stairs and a vent. The uniform is the way through the ground floor,
// but upstairs it fools neither the captain nor the camera. The last jewel is under glass in the vault, so
// even a perfect theft ends in a search, with the lockers and the vent to get out of it.
const MAP = `
#######################################################
#v...H#.....4.....#H.....t###v...H#...........#......t#
#..3..+..a.....b..+..5....###..Q..V..=..%..=..#..T....#
#.U...#...====....#..===..###.==..#.....*.....#..==.r.#
#.....#...====.A..#...*.$.###.==*.#..R..n....H#...*...#
#==...#..d..*..c..#.......###.....#...........#.......#
###+#######/##########+########+#######DDD########+####
#........*.......*.......H###...........L............H#
#..e.......6.B.6.......f..###..l......WK...W.......m..#
####/#####.......#####/#########/#####......C#####/####
#...7...#..8.s.8..#..9....###..X....#.Y..s.Y..#....Z..#
#..===..#.#.....#.#..*....###.#.#.#.#.w.......#..==...#
#..===*.+....N....+....S.k###..p*...+....M....+..F*.q.#
#..===..#.#..g..#.#..==...###.#.#.#.#.........#.......#
#H......#....1...x#.......###$.....H#....2...=#......H#
##+##==#####//#####==##+###############################
#,,,,,,,,,,,,,,,,,,,,,,,,,#
#,,#,,,,,,,,,o,,,,0,,,,,,,#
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

// The rooms. Sound goes from one storey to the other only by the stairs and the vent
3: room name=cloakroom storey=0
4: room name=kitchen storey=0
5: room name="dining room" storey=0
6: room name=corridor storey=0
7: room name=pantry storey=0
8: room name=hall storey=0
9: room name=study storey=0
0: room name=garden storey=0
Q: room name=closet storey=1
R: room name=vault storey=1
T: room name=bedroom storey=1
W: room name=gallery storey=1
X: room name=library storey=1
Y: room name=landing storey=1
Z: room name="guest room" storey=1
`;

export function manor(): Level {
  return parseLevel(MAP, { name: "manor" });
}
