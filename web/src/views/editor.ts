// The editor for an entry. Its undo is the stored history's, so that it outlasts a reload.

import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../link.ts";
import { sharedEnds } from "../work/history.ts";

/** Marks the line that starts at a position, until the code changes. */
const markFault = StateEffect.define<number>();
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const at = effects.find((effect) => effect.is(markFault))?.value;
    if (at !== undefined) return Decoration.set(Decoration.line({ class: "fault" }).range(at));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view = new EditorView();
  readonly element = this.#view.dom;

  constructor(
    private readonly typed: (code: string) => void,
    private readonly submit: () => void,
  ) {}

  open(code: string, language: Language): void {
    const submit = (): boolean => {
      this.submit();
      return true;
    };
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap]),
      highlightSpecialChars(),
      drawSelection(),
      lineNumbers(),
      bracketMatching(),
      fault,
      syntaxHighlighting(classHighlighter),
      language === "python" ? [pythonLanguage, indentUnit.of("    ")] : javascriptLanguage,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote));
        if (isTyped) this.typed(state.doc.toString());
      }),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
  }

  /** Changes only the part that differs, and puts the cursor after it. */
  show(stored: string): void {
    const [before, code] = [this.#view.state.doc.toString(), stored.replace(/\r\n?/g, "\n")];
    if (code === before) return;
    const [start, end] = sharedEnds(before, code);
    this.#view.dispatch({
      changes: { from: start, to: before.length - end, insert: code.slice(start, code.length - end) },
      selection: { anchor: code.length - end },
      scrollIntoView: this.#view.hasFocus,
      annotations: Transaction.remote.of(true),
    });
  }

  /** The line is counted from 1. */
  markFault(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.#view.dispatch({ effects: [markFault.of(from), EditorView.scrollIntoView(from)] });
  }

  close(): void {
    this.#view.destroy();
  }
}
