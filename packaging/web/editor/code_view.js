// CodeMirror, dressed as the game's own listing. The build bundles this file with its imports.

import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, codeFolding, foldEffect, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "#c9a2ff" },
  { tag: tags.string, color: "#4fd8c6" },
  { tag: tags.number, color: "#ffb38a" },
  { tag: tags.comment, color: "#9498c0" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "#ffc94d" },
]);

const look = EditorView.theme(
  {
    "&": { height: "100%", color: "#f4f1e6", background: "#151837" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "Code, monospace", lineHeight: 1.4, scrollbarColor: "#9498c0 transparent" },
    ".cm-content": { caretColor: "#ffc94d" },
    ".cm-gutters": { background: "#151837", color: "#9498c0", border: 0, cursor: "pointer" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "44px", padding: "0 10px 0 6px" },
    ".cm-gutterElement:hover": { color: "#ffc94d" },
    ".folded": { color: "#9498c0", cursor: "pointer" },
    ".running": { background: "#52463d", boxShadow: "inset 3px 0 #ffc94d" },
    ".faulty": { textDecoration: "underline wavy #ff8585 1px", textUnderlineOffset: "4px" },
    ".running.faulty": { background: "#52344b", boxShadow: "inset 3px 0 #ff8585" },
  },
  { dark: true },
);

const setLights = StateEffect.define();
const lights = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((each) => each.is(setLights))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

// The rest of a long line hangs under its own indent, which means something in Python.
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= Math.min(doc.lines, 2000); number++) {
    const { from, text } = doc.line(number);
    const indent = Math.min(text.search(/\S|$/), 20) + 4;
    const style = `padding-left: ${indent + 1}ch; text-indent: -${indent}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

// No line of a block can follow one that leaves it, so Enter goes back a level there.
const LEAVES_BLOCK = /^\s*(break|continue|pass|raise|return)\b(?!.*[,([{\\]\s*$)/;
const dedenting = indentService.of((context, at) => {
  if (context.simulatedBreak === null || !LEAVES_BLOCK.test(context.lineAt(at, -1).text)) return undefined;
  return Math.max(0, context.lineIndent(at, -1) - context.unit);
});

export class CodeView {
  #view;
  #extensions;
  #foldLabel = "";
  #faulty = 0;
  #isReading = false; // The student has scrolled while the program plays.

  constructor(parent, { label, onChange, onRun, onSave, onLine, onLeave }) {
    const handled = (action) => () => (action(), true);
    const clickNumber = (view, block) => (onLine(view.state.doc.lineAt(block.from).number), true);
    this.#extensions = [
      lineNumbers({ domEventHandlers: { click: clickNumber } }),
      history(),
      codeFolding({ placeholderDOM: (_view, unfold) => this.#foldedLines(unfold) }),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      dedenting,
      bracketMatching(),
      syntaxHighlighting(colours),
      look,
      lights,
      hanging,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      // A dropped file is opened by the game, and not typed in.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      keymap.of([
        { key: "Mod-Enter", run: handled(onRun) },
        { key: "Mod-s", run: handled(onSave) },
        { key: "Escape", run: handled(onLeave) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
    ];
    this.#view = new EditorView({ parent });
    for (const type of ["wheel", "touchmove"]) {
      parent.addEventListener(type, () => (this.#isReading = true), { passive: true });
    }
  }

  #foldedLines(unfold) {
    return Object.assign(document.createElement("span"), { className: "folded", textContent: this.#foldLabel, onclick: unfold });
  }

  fold(lines, label) {
    const { doc } = this.#view.state;
    this.#foldLabel = label;
    if (!lines || lines >= doc.lines) return;
    const effects = foldEffect.of({ from: 0, to: doc.line(lines).to });
    this.#view.dispatch({ effects, selection: { anchor: doc.length } });
  }

  begin(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  replace(text) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  undo() {
    undo(this.#view);
  }

  focus() {
    this.#view.focus();
  }

  /** Light the line that is running, and mark one with a fault. 0 is none. */
  light(running, faulty, isPlaying) {
    const { doc } = this.#view.state;
    const marks = Object.entries({ running, faulty })
      .filter(([, line]) => line > 0 && line <= doc.lines)
      .map(([name, line]) => Decoration.line({ class: name }).range(doc.line(line).from));
    const effects = [setLights.of(Decoration.set(marks, true))];
    const isNewFault = faulty > 0 && faulty !== this.#faulty;
    this.#faulty = faulty;
    this.#isReading &&= isPlaying;
    // While the student types, the text stays where they have put it, unless it has just failed.
    const follows = !this.#view.hasFocus && !this.#isReading;
    const wanted = follows ? running : isNewFault ? faulty : 0;
    if (wanted > 0 && wanted <= doc.lines) {
      effects.push(EditorView.scrollIntoView(doc.line(wanted).from, { yMargin: 40 }));
    }
    this.#view.dispatch({ effects });
  }
}
