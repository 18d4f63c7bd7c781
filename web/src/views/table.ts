// What the three games share: one game on the table, which the address holds, and the ways to another.

import { Core, freshSeed, quick, slow } from "../core.ts";
import { Alert, capital, fill, fold, h, onNews, prose, row, sentence } from "../dom.ts";
import { placeOf, unpack } from "../link.ts";
import type { About, Played, Rules } from "../protocol.ts";
import { contentsOf, type Deal, dealOf, Game, lastAddress } from "../work/games.ts";
import { watch } from "../work/store.ts";
import type { Board } from "./board.ts";
import { takeKeys } from "./game-keys.ts";
import { begunGames, hasGames, rulesElsewhere } from "./other-games.ts";
import { RulesForm } from "./rules-form.ts";
import { Sharing } from "./sharing.ts";
import { terms } from "./terms.ts";
import type { Visit } from "./visit.ts";

export interface Dealer {
  /** The kind of a new game that follows this one. */
  kindAfter: (deal?: Deal) => string;
  /** Hears of each new state of the game. */
  shown: (played: Played) => void;
  /** Hears the keys that are not meant for a field or a button. */
  pressed: (event: KeyboardEvent) => void;
}

/** A game on a very large map is slow, and must not hold up the other views. */
const playing = new Core();

const dayOf = (seed: number): string =>
  new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100).toLocaleDateString(undefined, {
    dateStyle: "medium",
  });

export class Table {
  game: Game | undefined;
  /** The game as the board shows it, and the actions that led there. */
  played: Played | undefined;
  actionsPlayed = "";
  readonly #alert = new Alert();
  readonly #title = h("h2");
  readonly #goal = h("p", { className: "goal" });
  readonly #message = h("p", { role: "status" });
  readonly #elsewhere = h("div", { className: "elsewhere" });
  readonly #text = h("pre", { tabIndex: 0 });
  readonly #form: RulesForm;
  readonly #sharing: Sharing;
  readonly #draw = onNews(() => void this.#show().catch(this.#alert.show));
  readonly #compareRules = onNews(() => {
    const notice = this.game && rulesElsewhere(this.visit, this.game.deal.rules, (rules) => this.#changeRules(rules));
    notice?.then((words) => fill(this.#elsewhere, words), this.#alert.show);
  });
  /** That of the game's rules. */
  #about: About | undefined;
  /** The deal that is under way. A later one takes its place. */
  #dealing: symbol | undefined;

  constructor(
    private readonly visit: Visit,
    private readonly board: Board,
    private readonly dealer: Dealer,
  ) {
    const { signal } = visit;
    this.#form = new RulesForm(visit.about.settings, (rules) => this.#changeRules(rules));
    this.#sharing = new Sharing(visit, () => (this.game ? contentsOf(this.game.deal) : {}));
    watch(signal, () => this.#follow());
    signal.addEventListener("abort", () => playing.drop());
    this.#attempt(() => this.#begin());
  }

  /** The view, with a game's own `controls` under the board, and `more` after them. */
  layOut(controls: HTMLElement, ...more: HTMLElement[]): HTMLElement {
    const message = h("div", { className: "message", tabIndex: 0 }, this.#alert.element, this.#message);
    const felt = h("div", { className: "felt" }, this.board.surface);
    const side = h(
      "div",
      { className: "side" },
      ...more,
      this.#elsewhere,
      row(this.#sharing.element),
      this.visit.work.puzzle !== "robot" && this.#form.element,
      begunGames(this.visit),
      fold("The map as text", this.#text),
      fold("Words used here", terms(this.visit.about)),
    );
    const table = h("div", { className: "table" }, this.#title, this.#goal, felt, message, controls);
    const view = h("div", { className: "game" }, table, this.board.legend, side);
    takeKeys(view, this.board.surface, this.dealer.pressed, this.visit.signal);
    return view;
  }

  /** Deals a game, under the rules of the present one if they have games. */
  deal(kind: string): void {
    this.#attempt(async () => this.#dealt(kind, await this.#dealable(this.game?.deal.rules ?? {}), freshSeed()));
  }

  /** It is the same for all who are on the same day. */
  dealDaily(): void {
    const now = new Date();
    this.#attempt(() =>
      this.#dealt("daily", {}, now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate()),
    );
  }

  goOnTo(map: string): void {
    this.#attempt(() => Promise.resolve({ map, rules: {}, kind: "", seed: freshSeed() }));
  }

  /** The game that the address holds, or else the last one, or else a new one. */
  async #begin(): Promise<Deal> {
    const { contents, work } = this.visit;
    const last = lastAddress(work.puzzle);
    const held = contents ?? (last === undefined ? {} : await unpack(placeOf(last).packed));
    return dealOf(held) ?? this.#dealt(this.dealer.kindAfter(), await this.#dealable(work.rules), freshSeed());
  }

  async #dealable(rules: Rules): Promise<Rules> {
    return (await hasGames(this.visit.work.puzzle, rules)) ? rules : {};
  }

  async #dealt(kind: string, rules: Rules, seed: number): Promise<Deal> {
    const { work, about } = this.visit;
    if (work.puzzle === "robot") return { map: about.examples[0]?.[1] ?? "", rules, kind, seed };
    slow.drop();
    const details = { kind: kind === "daily" ? "medium" : kind, size: null, seed };
    return { map: await slow.ask({ puzzle: work.puzzle, rules }, "generate", details), rules, kind, seed };
  }

  #changeRules(rules: Rules): void {
    this.#attempt(async () => {
      const deal = await this.#dealt(this.dealer.kindAfter(this.game?.deal), rules, freshSeed());
      this.visit.work.rules = rules;
      return deal;
    });
  }

  /** Puts a game on the table. If there is none, the present one stays, with its rules. */
  #attempt(deal: () => Promise<Deal>): void {
    const mine = (this.#dealing = Symbol());
    const isWanted = (): boolean => this.#dealing === mine && !this.visit.signal.aborted;
    const open = async (): Promise<void> => {
      const game = await Game.of(this.visit.work.puzzle, await deal());
      const topic = { puzzle: game.puzzle, rules: game.deal.rules };
      const about = await quick.ask(topic, "about", {});
      // It refuses a text that is no map.
      await quick.ask(topic, "explore", { map: game.deal.map, is_quick: true });
      if (!isWanted()) return;
      this.#hold(game);
      if (this.#title.getBoundingClientRect().top < 0) scrollTo(0, 0);
      [this.game, this.#about] = [game, about];
      game.makeLast();
    };
    const settle = (): void => {
      if (!isWanted()) return;
      this.#dealing = undefined;
      if (!this.game) fill(this.#message);
      fill(this.#goal, ...prose(this.#about?.goal ?? ""));
      this.#form.show(this.game?.deal.rules ?? {}, this.#about?.settings);
      this.#follow();
    };
    this.played = undefined;
    this.#alert.clear();
    fill(this.#message, "Dealing…");
    this.#message.className = "";
    this.#follow();
    void open()
      .catch((error: unknown) => isWanted() && this.#alert.show(error))
      .then(settle);
  }

  /** The browser's Back then leads to the game before. A link that brought the first game stays as it is. */
  #hold({ address, deal }: Game): void {
    if (this.game && address !== location.hash) history.pushState(null, "", address);
    else if (this.visit.contents?.map !== deal.map) history.replaceState(null, "", address);
  }

  #follow(): void {
    this.#sharing.follow();
    this.#draw(JSON.stringify([this.#dealing !== undefined, this.game?.actions]));
    this.#compareRules(JSON.stringify([this.game?.deal.rules, this.visit.work.rules]));
  }

  async #show(): Promise<void> {
    const game = this.game;
    const isOnTable = (): boolean => game === this.game && this.#dealing === undefined;
    if (!game || !isOnTable()) return;
    const { deal, actions } = game;
    const played = await playing.ask({ puzzle: game.puzzle, rules: deal.rules }, "play", { ...deal, actions });
    if (!isOnTable() || this.visit.signal.aborted) return;
    const title = capital(deal.kind === "daily" ? `daily, ${dayOf(deal.seed)}: ${played.title}` : played.title);
    if (actions) game.list(title, played.result ?? undefined);
    const best = game.listing?.result?.[0];
    fill(
      this.#title,
      title,
      best !== undefined && !played.result && h("span", { className: "faint" }, ` (before: ${best})`),
    );
    this.board.show(played.shown);
    this.#text.textContent = played.rows.join("\n");
    fill(this.#message, ...prose(sentence(played.message)));
    this.#message.className = played.is_won ? "accepted" : "";
    if (actions !== this.actionsPlayed) this.#alert.clear();
    [this.played, this.actionsPlayed] = [played, actions];
    this.dealer.shown(played);
  }
}
