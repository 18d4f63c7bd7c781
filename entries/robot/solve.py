"""Robot: walk round the ring, and end in the centre. On `found`, step off, wait, and step back last."""

BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
WALK = "north east south south west west north north east south"

plan = ["move " + way for way in WALK.split()]
found = False
for action in range(10):
    print(plan[action], flush=True)
    if input() == "found" and not found:
        found = True
        way = plan[action].split()[1]
        plan[action + 1 :] = ["move " + BACK[way], *["echo wait"] * (7 - action), "move " + way]
