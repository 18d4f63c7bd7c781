// The editor for an entry. Tab moves on, as in any field.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { Language } from "../link.ts";

export class Editor {
  readonly #view = new EditorView();
  readonly element = this.#view.dom;

  constructor(
    private readonly changed: (code: string) => void,
    private readonly submit: () => void,
  ) {}

  get code(): string {
    return this.#view.state.doc.toString();
  }

  open(code: string, language: Language): void {
    const extensions = [
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (this.submit(), true) }])),
      minimalSetup,
      lineNumbers(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      language === "python" ? [pythonLanguage, indentUnit.of("    ")] : javascriptLanguage,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.changed(this.code);
      }),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
  }

  /** It can be undone. */
  replace(code: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  close(): void {
    this.#view.destroy();
  }
}
