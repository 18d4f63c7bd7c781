// Maps from files and to files.

import { Core } from "../core.ts";
import { type Alert, button, h, row } from "../dom.ts";
import type { Work } from "../work/work.ts";

const MOST_BYTES = 1 << 20;
/** Painting does not interrupt it. */
const drawing = new Core();

function download(name: string, contents: Blob): void {
  const link = h("a", { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function asPng(svg: string): Promise<Blob> {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** It saves what is on the screen: a map, and one of its frames. */
export function saving(work: Work, map: () => string, frame: () => number | null, alert: Alert): HTMLElement {
  const picture = (isLight: boolean | null): Promise<string> =>
    drawing.ask(work, "picture", { map: map(), frame: frame(), is_light: isLight });
  const makers: [string, string, () => Promise<Blob>][] = [
    [
      "Text",
      "txt",
      async () => new Blob([(await drawing.ask(work, "explore", { map: map(), is_quick: true })).found.text]),
    ],
    ["SVG", "svg", async () => new Blob([await picture(null)], { type: "image/svg+xml" })],
    ["PNG", "png", async () => asPng(await picture(matchMedia("(prefers-color-scheme: light)").matches))],
  ];
  const save = ([label, extension, make]: (typeof makers)[number]): HTMLElement =>
    button(
      label,
      alert.guard(async () => {
        download(`${work.puzzle}.${extension}`, await make());
      }),
    );
  return row(h("span", { className: "faint" }, "Save as"), ...makers.map(save));
}

/** A button that opens a file. A file or a text can be dropped or pasted anywhere too. */
export function opening(open: (map: string) => void, alert: Alert, signal: AbortSignal): HTMLElement {
  const read = alert.guard(async (file: File) => {
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 1 MiB, which is more than any map here`);
    // Unlike a file's own `text`, it goes by a byte order mark.
    const reader = new FileReader();
    await new Promise((resolve, reject) => {
      Object.assign(reader, {
        onload: resolve,
        onerror: () => {
          reject(new Error(`${file.name} cannot be read`));
        },
      }).readAsText(file);
    });
    open(reader.result as string);
  });
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (!text || event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    read(file ?? new File([text ?? ""], "the text"));
  };
  // A link or a word of this page is dragged only by a slip.
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true), { signal });
  addEventListener("dragend", () => (isOwnDrag = false), { signal });
  const drop = (event: DragEvent): void => {
    if (isOwnDrag) event.preventDefault();
    else take(event, event.dataTransfer);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  const input = h("input", { type: "file", hidden: true });
  input.onchange = () => {
    for (const file of input.files ?? []) read(file);
    input.value = "";
  };
  return h(
    "span",
    {},
    button("Open a file", () => input.click()),
    input,
  );
}
