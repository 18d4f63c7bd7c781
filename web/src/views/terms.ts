// The words that the answers use.

import { h, prose } from "../dom.ts";
import type { About } from "../protocol.ts";

export const terms = (about: About): HTMLElement =>
  h("dl", {}, ...about.terms.flatMap(([word, meaning]) => [h("dt", {}, word), h("dd", {}, ...prose(meaning))]));
