import { spawn } from "node:child_process";

export type Environment = Record<string, string | undefined>;

export type GitOptions = {
  cwd?: string;
  env?: Environment;
  input?: string | Uint8Array;
  /** Git is stopped once it has printed this many bytes, and the output is marked as cut. */
  limit?: number;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Exit codes, besides 0, that are not failures. */
  allow?: number[];
};

export type GitOutput = { bytes: Buffer; text: string; cut: boolean };
export type Git = (args: string[], options?: GitOptions) => Promise<GitOutput>;

/** What git needs to start and to use a proxy. Other variables are withheld, since they may hold secrets. */
const INHERITED =
  /^(path|pathext|systemroot|windir|comspec|tmp|temp|tmpdir|developer_dir|(https?|all|no)_proxy|git_ssl_(cainfo|capath)|ssl_cert_(file|dir)|curl_ca_bundle|git_exec_path)$/i;

const USER_CONFIG =
  /^(home|userprofile|homedrive|homepath|xdg_config_home|git_config_(global|system|nosystem)|ssh_auth_sock)$/i;

const only = (env: Environment, ...names: RegExp[]): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => names.some((pattern) => pattern.test(name))));

export const allowListed = (env: Environment): Environment => only(env, INHERITED);
export const withUserConfig = (env: Environment): Environment => only(env, INHERITED, USER_CONFIG);

export function gitRunner(cwd: string, env: Environment): Git {
  return (args, options = {}) =>
    new Promise((resolve, reject) => {
      const child = spawn("git", args, {
        cwd: options.cwd ?? cwd,
        env: { ...env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env },
        signal: options.signal,
        windowsHide: true,
      });
      const chunks: Buffer[] = [];
      let size = 0;
      let stderr = "";
      const timer =
        options.timeoutMs &&
        setTimeout(() => {
          child.kill("SIGKILL");
          reject(new Error(`git ${args[0]} was stopped after ${Number(options.timeoutMs) / 1000} seconds.`));
        }, options.timeoutMs);
      const isCut = (): boolean => size > (options.limit ?? Number.POSITIVE_INFINITY);

      child.stdout.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        size += chunk.length;
        if (isCut()) child.kill("SIGKILL");
      });
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        stderr = (stderr + text).slice(-1000);
      });
      // Git may exit before it has read its input; its exit code says why.
      child.stdin.on("error", () => {}).end(options.input);
      child.on("error", (error: NodeJS.ErrnoException) =>
        reject(error.code === "ENOENT" ? new Error("git was not found on PATH. Install git 2.34 or later.") : error),
      );
      child.on("close", (code) => {
        clearTimeout(timer);
        if (code !== 0 && !isCut() && !options.allow?.includes(code ?? -1)) {
          return reject(new Error(`git ${args[0]} failed: ${stderr.trim()}`));
        }
        const bytes = Buffer.concat(chunks);
        resolve({
          bytes,
          cut: isCut(),
          get text() {
            return bytes.toString();
          },
        });
      });
    });
}
