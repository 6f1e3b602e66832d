import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Header } from "../../app/Header";
import { ModeChoice } from "../../play/CategoryFields";
import { chordOf, useKeys } from "../../play/keys";
import { Layout } from "../../play/Layout";
import { ShareDialog } from "../../play/sharing/ShareDialog";
import { reporting, startCode } from "../../play/start";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { go } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import { edit, editing, openDraft, undoEdit } from "./draft";
import { EditorBoard, type Tool } from "./EditorBoard";
import { BlankDialog, ExportDialog } from "./EditorDialogs";

const TOOLS: Tool[] = ["wall", "start", "exit"];

export function Editor({ code }: { code: string | undefined }): JSX.Element | null {
  const t = useText();
  const shown = useStore(editing);
  const [chosen, setTool] = useState<Tool>("wall");
  useEffect(() => {
    openDraft(code);
    // Without its code, a reload finds the edits instead of starting over.
    go("editor", true);
  }, [code]);
  useKeys((event) => {
    const undoing = chordOf(event) === "ctrl+z";
    if (undoing) {
      undoEdit();
    }
    return undoing;
  });
  if (!shown) {
    return null;
  }
  const { state, before } = shown;
  const { draft, playable } = state;
  const offered = TOOLS.filter((tool) => tool !== "exit" || draft.mode === "exit");
  const tool = offered.includes(chosen) ? chosen : "wall";
  const gesture = tool === "wall" ? "wall" : "place";
  return (
    <>
      <Header title={t("page.editor")} detail={`${draft.walls.length}×${draft.walls[0]?.length}`}>
        <Button kind="quiet" icon="plus" onClick={() => showDialog(<BlankDialog />)}>
          {t("page.editor.blank")}
        </Button>
        <Button
          kind="quiet"
          icon="share"
          disabled={!playable}
          onClick={() => showDialog(<ShareDialog code={state.code} />)}
        >
          {t("page.share")}
        </Button>
        <Button
          kind="quiet"
          icon="download"
          onClick={() => showDialog(<ExportDialog draft={draft} />)}
        >
          {t("page.editor.export")}
        </Button>
      </Header>
      <Layout
        counters={
          <ModeChoice
            value={draft.mode}
            onChange={(mode) => edit((now) => ({ draft: { ...now, mode } }))}
          />
        }
        board={<EditorBoard state={state} tool={tool} />}
        tone={playable ? undefined : "wrong"}
        note={
          <>
            <p>{state.text}</p>
            <small>
              {t(`page.editor.${gesture}_help`)}{" "}
              <span class="keyboard-only">{t(`page.editor.${gesture}_keys`)}</span>
            </small>
          </>
        }
        tools={
          <>
            <div class="tool-row wide">
              {offered.map((value) => (
                <Button key={value} pressed={value === tool} onClick={() => setTool(value)}>
                  {t(`page.tool.${value}`)}
                </Button>
              ))}
            </div>
            <div class="tool-row wide">
              <Button
                icon="undo"
                label={t("page.undo")}
                disabled={before.length === 0}
                onClick={undoEdit}
              />
              <Button
                kind="primary"
                icon="play"
                disabled={!playable}
                onClick={() => reporting(startCode(state.code))}
              >
                {t("page.play")}
              </Button>
            </div>
          </>
        }
      />
    </>
  );
}
