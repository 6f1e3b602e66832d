import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ModeChoice } from "../../../play/choosing/CategoryFields";
import { startCode } from "../../../play/desk/start";
import { Header, Opener } from "../../../play/frame/Header";
import { Recent } from "../../../play/frame/Recent";
import { chordOf, HISTORY_KEYS, useKeys } from "../../../play/input/keys";
import { Layout } from "../../../play/screen/Layout";
import { ShareDialog } from "../../../play/sharing/ShareDialog";
import { optionsOf, reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { settings } from "../../../shared/storage/settings";
import { Button } from "../../../shared/ui/Button";
import { go } from "../../../shared/ui/route";
import { useStore } from "../../../shared/ui/store";
import { MODES } from "../board/view";
import { BLANK, beginDrawing, drawings, edit, steps, travel } from "./draft";
import { EditorBoard, type Tool } from "./EditorBoard";
import { BlankDialog, ExportDialog } from "./EditorDialogs";

const TOOLS = { wall: "page.tool.wall", start: "page.tool.start", exit: "page.tool.exit" } as const;

export function Editor({ parts: [code] }: { parts: string[] }): JSX.Element {
  const t = useText();
  const held = useStore(drawings.held);
  const [chosen, setTool] = useState<Tool>("wall");
  useLayoutEffect(() => {
    if (code) {
      // Without its code, a reload finds the edits instead of starting over.
      go("editor", true);
      reporting(() => beginDrawing({ code }));
    }
  }, [code]);
  useKeys((event) => {
    const way = HISTORY_KEYS[chordOf(event)];
    if (way) {
      travel(way);
    }
    return way !== undefined;
  });
  const state = useMemo(
    () =>
      (held && drawings.open(held, (draft) => ask("maze.edit", { draft }))) ??
      ask("maze.edit", BLANK),
    [held, settings.value.language],
  );
  const { draft, playable } = state;
  const offered = optionsOf(TOOLS).filter(({ value }) => value !== "exit" || draft.mode === "exit");
  const tool = offered.some(({ value }) => value === chosen) ? chosen : "wall";
  return (
    <>
      <Header title={t("page.editor")} detail={`${draft.walls.length}×${draft.walls[0]?.length}`}>
        <Opener icon="history" text="page.recent" dialog={<Recent />} />
        <Opener icon="plus" text="page.editor.blank" dialog={<BlankDialog />} />
        <Opener
          icon="share"
          text="page.share"
          disabled={!playable}
          dialog={<ShareDialog code={state.code} />}
        />
        <Opener icon="download" text="page.editor.export" dialog={<ExportDialog draft={draft} />} />
      </Header>
      <Layout
        rows={draft.walls.length}
        counters={
          <ModeChoice
            modes={MODES}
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
              {t(tool === "wall" ? "page.editor.wall_help" : "page.editor.place_help")}{" "}
              <span class="keyboard-only">
                {t(tool === "wall" ? "page.editor.wall_keys" : "page.editor.place_keys")}
              </span>
            </small>
          </>
        }
        tools={
          <>
            <div class="tool-row wide">
              {offered.map(({ value, text }) => (
                <Button key={value} pressed={value === tool} onClick={() => setTool(value)}>
                  {text}
                </Button>
              ))}
            </div>
            <div class="tool-row wide">
              {(["undo", "redo"] as const).map((way) => (
                <Button
                  key={way}
                  icon={way}
                  label={t(way === "undo" ? "page.undo" : "page.redo")}
                  disabled={steps[way].length === 0}
                  onClick={() => travel(way)}
                />
              ))}
              <Button
                kind="primary"
                icon="play"
                disabled={!playable}
                onClick={() => reporting(() => startCode(state.code))}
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
