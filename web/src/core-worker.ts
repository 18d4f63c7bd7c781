// The core, in a thread of its own. It answers each question in turn.

import start, { ask, Judging } from "../core/gridwalk.js";
import type { Topic } from "./protocol.ts";

const ready = start({ module_or_path: new URL("gridwalk.wasm", location.href) }).then(
  () => true,
  () => false,
);
let judging: Judging | undefined;

function answer(topic: string, kind: string, details: unknown): string {
  if (kind === "open") {
    judging?.free();
    judging = new Judging(topic, JSON.stringify(details));
    return judging.go_on("[]");
  }
  return kind === "goOn" && judging
    ? judging.go_on(JSON.stringify(details))
    : ask(topic, JSON.stringify({ [kind]: details }));
}

/** The core takes no half of a surrogate pair. */
const whole = (_: string, value: unknown): unknown => (typeof value === "string" ? value.toWellFormed() : value);

addEventListener("message", ({ data: [topic, kind, details] }: MessageEvent<[Topic, string, unknown]>) => {
  const reply = (): void =>
    postMessage(answer(JSON.stringify(topic, whole), kind, JSON.parse(JSON.stringify(details), whole)));
  // A core that did not load, or that has failed, is of no more use.
  const give = (broken: string): void => postMessage({ broken });
  ready.then((isLoaded) => (isLoaded ? reply() : give(""))).catch((error: unknown) => give(String(error)));
});
