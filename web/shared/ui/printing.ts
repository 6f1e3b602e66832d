/** Hands a document to the browser's print dialog, from a frame in which no script may run. */
export function printDocument(html: string, title: string, parent: Element | null): void {
  document.querySelector(".print-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "print-frame",
    title,
    tabIndex: -1,
  });
  frame.setAttribute("sandbox", "allow-modals allow-same-origin");
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  parent?.append(frame);
}
