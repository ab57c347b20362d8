import http from "node:http";

/** An HTTP server on a free loopback port. What `handle` throws is kept in `errors`, for the caller to check. */
export async function serve(handle) {
  const errors = [];
  const server = http.createServer((request, response) =>
    handle(request, response).catch((error) => {
      errors.push(error.stack);
      response.destroy();
    }),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { server, url: `http://127.0.0.1:${server.address().port}`, errors, close };
}

export const bodyOf = async (request) => Buffer.concat(await request.toArray());

export function sendJson(response, status, value, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify(value));
}
