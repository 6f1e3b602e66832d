/** Hands `content` to the user as a file. */
export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the blob only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
