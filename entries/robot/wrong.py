"""Robot, with a mistake that the sample game lets through: it never thinks that the centre may be special."""

RING = ["north", "east", "south", "south", "west", "west", "north", "north"]
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}


def say(command: str) -> str:
    print(command, flush=True)
    return input()


moves = next((count for count, way in enumerate(RING, 1) if say("move " + way) == "found"), 8)
say("move " + BACK[RING[moves - 1]])
for _ in range(8 - moves):
    say("echo wait")
say("move " + RING[moves - 1])
