def say(command: str) -> str:
    print(command, flush=True)
    return input()


# This only waits. Find the special cell, and step onto it last.
for action in range(1, 11):
    reply = say("echo hello")
