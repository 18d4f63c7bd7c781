"""Robot: walk round the ring; once found, wait there, then step off and back on."""

RING = ["north", "east", "south", "south", "west", "west", "north", "north"]
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def main() -> None:
    for used, way in enumerate(RING, 1):
        reply = ask("move " + way)
        if reply == "found":
            for _ in range(8 - used):
                ask("echo waiting")
            ask("move " + OPPOSITE[way])
            ask("move " + way)
            return
    # It is not on the ring, so it is the centre.
    ask("move east")
    ask("move south")


main()
