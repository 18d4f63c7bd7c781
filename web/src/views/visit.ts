// What every view is given.

import type { Contents, Place } from "../link.ts";
import type { About } from "../protocol.ts";
import type { Work } from "../work/work.ts";

export interface Visit {
  place: Place;
  /** What the address holds. */
  contents: Contents | undefined;
  work: Work;
  /** Under the standard rules. */
  about: About;
  /** It is aborted when the person goes elsewhere. */
  signal: AbortSignal;
}
