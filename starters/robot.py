COMMANDS = 10


def say(command: str) -> str:
    print(command, flush=True)
    return input().rstrip("\r")


# This only waits. Find the special cell, and step onto it last.
for turn in range(COMMANDS):
    reply = say("echo hello")
