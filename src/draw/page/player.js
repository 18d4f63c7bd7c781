// Shows one frame of the picture: each part of it says from which frame it is seen, and until which.

/**
 * Works the controls, also by the keys that are pressed within an element. It gives the means to play and to stop.
 * @param {HTMLElement} within
 */
export function player(within) {
  const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const [scrubber, playButton, speed, caption] = ["scrubber", "play", "speed", "caption"].map(byId);
  const captions = (byId("captions").textContent ?? "").split("\n");
  const last = captions.length - 1;
  const parts = Array.from(document.querySelectorAll("g[data-from]"), (element) => ({
    element,
    from: Number(element.getAttribute("data-from")),
    until: Number(element.getAttribute("data-until")),
  }));
  // A short run takes its time; a long one lasts about twelve seconds.
  const framesPerSecond = Math.max(2, last / 12);
  let frame = last;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const next = Math.max(0, Math.min(last, wanted));
    for (const { element, from, until } of parts) {
      const seen = from <= next && next < until;
      if (seen !== (from <= frame && frame < until)) {
        element.setAttribute("display", seen ? "inline" : "none");
      }
    }
    frame = next;
    scrubber.value = String(frame);
    caption.textContent = captions[frame];
  }

  function pause() {
    cancelAnimationFrame(timer);
    timer = 0;
    playButton.textContent = "Play";
  }

  function play() {
    show(frame === last ? 0 : frame);
    let [position, before] = [frame, performance.now()];
    const advance = () => {
      const now = performance.now();
      position += (Math.min(now - before, 250) / 1000) * framesPerSecond * Number(speed.value);
      before = now;
      show(Math.floor(position));
      if (frame === last) {
        pause();
      } else {
        timer = requestAnimationFrame(advance);
      }
    };
    playButton.textContent = "Pause";
    timer = requestAnimationFrame(advance);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    pause();
    show(wanted);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => (timer ? pause() : play()),
    ArrowLeft: () => jump(frame - 1),
    ArrowRight: () => jump(frame + 1),
    Home: () => jump(0),
    End: () => jump(last),
  };
  playButton.addEventListener("click", keys[" "]);
  byId("back").addEventListener("click", keys.ArrowLeft);
  byId("forward").addEventListener("click", keys.ArrowRight);
  scrubber.addEventListener("input", () => jump(Number(scrubber.value)));
  within.addEventListener("keydown", (event) => {
    const isTaken = event.target === speed || (event.key === " " && event.target instanceof HTMLButtonElement);
    if (event.key in keys && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  return { play, pause };
}
