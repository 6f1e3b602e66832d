import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on this computer, with `files` in its `folder`. A test may change `files`, read what
 * was `asked`, and turn `isReachable` off, which cuts every connection as a lost network does.
 */
export async function host(files, { folder = "/", headers = {} } = {}) {
  const server = createServer((request, response) => {
    if (!site.isReachable) {
      return request.socket.destroy();
    }
    const name = request.url.split("?")[0].replace(folder, "") || "index.html";
    site.asked.push(name);
    const content = site.files[name];
    const type = TYPES[extname(name)] ?? "text/html";
    response.writeHead(content === undefined ? 404 : 200, { "Content-Type": type, ...headers });
    response.end(content ?? "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    address: `http://127.0.0.1:${server.address().port}${folder}`,
    files,
    asked: [],
    isReachable: true,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
