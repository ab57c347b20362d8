import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** A git repository in `dir` that reads none of the user's configuration. */
export function createRepository(dir) {
  const identity = { NAME: "Sample", EMAIL: "sample@example.com", DATE: "2027-01-01T00:00:00Z" };
  const env = { PATH: process.env.PATH, HOME: dir, GIT_CONFIG_NOSYSTEM: "1" };
  for (const [field, value] of Object.entries(identity))
    env[`GIT_AUTHOR_${field}`] = env[`GIT_COMMITTER_${field}`] = value;
  const git = (...args) =>
    execFileSync("git", args, { cwd: dir, env, encoding: "utf8", maxBuffer: 2 ** 29, stdio: "pipe" }).trimEnd();
  fs.mkdirSync(dir, { recursive: true });
  git("init", "--quiet", "--initial-branch=main", "--template=");
  fs.appendFileSync(path.join(dir, ".git/config"), "[gc]\nauto = 0\n[maintenance]\nauto = false\n");

  // Starting git takes longer than all else in a test, so refs are read from their files. Nothing here packs them.
  const readGitFile = (name) => fs.readFileSync(path.join(dir, ".git", name), "utf8").trim();
  const tipOf = (branch) => readGitFile(`refs/heads/${branch}`);

  /** A file is text, bytes, `{ linkTo }`, or null to remove it. */
  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      const target = path.join(dir, name);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.rmSync(target, { force: true });
      if (content?.linkTo) fs.symlinkSync(content.linkTo, target);
      else if (content !== null) fs.writeFileSync(target, content);
    }
  }

  function commit(files = {}, message = "Change") {
    write(files);
    git("add", "--all", "--force");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return readGitFile(readGitFile("HEAD").replace("ref: ", ""));
  }

  return {
    dir,
    env,
    git,
    tipOf,
    write,
    commit,
    /** Puts `base` on main and `head` on the branch `topic`. */
    branch(base, head) {
      commit(base);
      git("switch", "--quiet", "--create", "topic");
      commit(head);
    },
    /** The same with two commits of another repository, without the history between them. */
    borrow(source, base, head) {
      git("fetch", "--quiet", "--depth=1", source, base, head);
      const first = git("commit-tree", "-m", "Base", `${base}^{tree}`);
      git("update-ref", "refs/heads/main", first);
      git(
        "checkout",
        "--quiet",
        "--force",
        "-b",
        "topic",
        git("commit-tree", "-m", git("log", "-1", "--format=%s", head), "-p", first, `${head}^{tree}`),
      );
    },
    /** Puts the files of `topic` on main as one commit, from which `topic` starts again. */
    squash() {
      const squashed = git("commit-tree", "-m", "Squashed", "-p", "main", "topic^{tree}");
      for (const branch of ["main", "topic"])
        fs.writeFileSync(path.join(dir, ".git/refs/heads", branch), `${squashed}\n`);
      return squashed;
    },
    commitOnMain(files) {
      git("switch", "--quiet", "main");
      commit(files);
      git("switch", "--quiet", "topic");
    },
  };
}
