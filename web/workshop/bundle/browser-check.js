// Not bundled, so that a browser too old to read the page's script can still say so. Pyodide needs
// WebAssembly's exceptions; zips need raw deflate.
try {
  new WebAssembly.Tag({ parameters: [] });
  new DecompressionStream("deflate-raw");
} catch (_) {
  document.getElementById("loading").hidden = true;
  document.getElementById("unsupported").hidden = false;
}
