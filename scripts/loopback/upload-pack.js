// Serves a repository to `git fetch` over HTTP.
import { spawn } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { bodyOf } from "./server.js";

export async function uploadPack(repo, token, request, response) {
  // A repository without a token is public.
  if (token && request.headers.authorization !== `basic ${btoa(`x-access-token:${token}`)}`)
    return response.writeHead(403).end();
  const isGreeting = request.method === "GET";
  const args = [
    "-c",
    "uploadpack.allowFilter=true",
    "upload-pack",
    "--stateless-rpc",
    ...(isGreeting ? ["--advertise-refs"] : []),
    repo.dir,
  ];
  const git = spawn("git", args, {
    env: { ...repo.env, GIT_PROTOCOL: "version=2" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const body = await bodyOf(request);
  git.stdin.on("error", () => {}).end(request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body);
  response.writeHead(200, {
    "content-type": `application/x-git-upload-pack-${isGreeting ? "advertisement" : "result"}`,
  });
  git.stdout.pipe(response);
}
