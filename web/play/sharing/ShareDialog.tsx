import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { View } from "../../shared/board/view";
import { useText } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { describe } from "../desk/describe";

/** What the largest QR code holds. */
const QR_BYTES = 2953;

/** Null unless the page is hosted: a path on this computer is nobody else's business. */
function linkTo(code: string): string | null {
  const hosted = location.protocol === "https:" || location.protocol === "http:";
  return hosted ? `${location.origin}${location.pathname}#${code}` : null;
}

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const t = useText();
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<SentenceKey>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("page.share.copied");
    } catch {
      // A school's plain http server gets no clipboard, but the older way still works there.
      setOutcome(document.execCommand("copy") ? "page.share.copied" : "page.share.selected");
    }
  };
  return (
    <div class="field">
      <label for={id}>
        {label} <strong role="status">{outcome && t(outcome)}</strong>
      </label>
      <div class="copyable">
        <textarea ref={field} id={id} rows={3} readOnly value={text} />
        <Button icon="copy" onClick={copy}>
          {t("page.share.copy")}
        </Button>
      </div>
    </div>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const t = useText();
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("page.share.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  /** A puzzle's code, or an address with its `#`. */
  code: string;
  view?: View;
  /** What to do with it. */
  how?: SentenceKey;
}

export function ShareDialog({ code, view, how = "page.share.how" }: Props): JSX.Element {
  const t = useText();
  const link = linkTo(code.replace("#", ""));
  return (
    <Dialog title={t("page.share")}>
      {view?.number && <p>{t("page.share.library", { puzzle: describe(view) })}</p>}
      <Copyable label={t("page.share.code")} text={code} />
      {link && link.length <= QR_BYTES && <QrCode text={link} />}
      {link && <Copyable label={t("page.share.link")} text={link} />}
      <small>
        {t(how)} {!link && t("page.share.not_hosted")}
      </small>
    </Dialog>
  );
}
