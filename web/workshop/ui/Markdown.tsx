// The little Markdown that the statements and the engine's sentences use.

import type { JSX } from "preact";

/** Text with `code` and **bold**. */
export function Inline({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) {
      return part.replace(/ ([:;?!»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
    }
    return part.startsWith("`") ? (
      <code key={index}>{part.slice(1, -1)}</code>
    ) : (
      <strong key={index}>{part.slice(2, -2)}</strong>
    );
  });
  return <>{parts}</>;
}

function Block({ text }: { text: string }): JSX.Element {
  if (text.startsWith("```")) {
    return <pre>{text.split("\n").slice(1, -1).join("\n")}</pre>;
  }
  const [, hashes, title = ""] = text.match(/^(#+) (.*)/) ?? [];
  if (hashes) {
    const Heading = hashes === "#" ? "h2" : "h3";
    return (
      <Heading>
        <Inline text={title} />
      </Heading>
    );
  }
  const [before, ...items] = text.split(/^(?:-|\d\.) /m);
  if (before === "") {
    const List = text.startsWith("-") ? "ul" : "ol";
    return (
      <List>
        {items.map((item) => (
          <li key={item}>
            <Inline text={item} />
          </li>
        ))}
      </List>
    );
  }
  return (
    <p>
      <Inline text={text} />
    </p>
  );
}

/** Blank lines separate the blocks, and no block holds one. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const blocks = text.trim().split("\n\n");
  return (
    <>
      {blocks.map((block) => (
        <Block key={block} text={block} />
      ))}
    </>
  );
}
