import { EditorView } from "@codemirror/view";

/**
 * Takes several lines that come at once, as from dictation or a tablet's keyboard, as a paste.
 * CodeMirror would read them back from the page, and lose the line break above the first line drawn.
 */
export const wholeLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !cancelable || !data?.includes("\n") || view.state.readOnly) {
      return false;
    }
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.paste",
      scrollIntoView: true,
    });
    return true;
  },
});
