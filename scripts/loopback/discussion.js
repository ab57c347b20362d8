// The comments and threads of the loopback GitHub: what people can do with them, and their routes.

export const missing = { status: 404, message: "Not Found" };
export const unless = (isInvalid, act) => (isInvalid ? { status: 422, message: "Validation Failed" } : act());

/** Adds `say`, `sayInThread` and `edit` to `github`, and gives the routes. `stamp` gives the next id and time. */
export function addDiscussion(github, repository, stamp) {
  function add(list, login, fields) {
    const { id, created_at } = { ...stamp(), ...fields };
    const number = fields.number ?? github.number;
    const html_url = `${github.url}/${repository}/pull/${number}#issuecomment-${id}`;
    list.push({
      id,
      number,
      node_id: `node-${created_at}`,
      created_at,
      updated_at: created_at,
      user: { login },
      html_url,
      ...fields,
    });
    return list.at(-1);
  }
  github.say = (login, body, number = github.number) => add(github.comments, login, { body, number });
  /** Starts a thread with `{ path, line }`, or replies to a thread's first comment. GitHub numbers these comments apart. */
  github.sayInThread = (login, body, { id: first, path, line, side }) =>
    add(github.threadComments, login, {
      id: github.threadComments.length + 1,
      body,
      path,
      line,
      side,
      in_reply_to_id: first,
    });
  github.edit = (comment, body, editor = comment.user.login) =>
    Object.assign(comment, { body, updated_at: stamp().created_at, editor });

  const on = (list, number) => list.filter((one) => one.number === Number(number));
  const withId = (list, id, act) => {
    const comment = list.find((one) => one.id === Number(id));
    return comment ? act(comment) : missing;
  };
  const patch =
    (list) =>
    ({ body }, id) =>
      withId(list, id, (comment) => unless(body.length > 65_536, () => github.edit(comment, body, github.login)));
  return {
    "GET /issues/(\\d+)/comments": (_, number) => on(github.comments, number),
    "POST /issues/(\\d+)/comments": ({ body }, number) =>
      unless(body.length > 65_536, () => github.say(github.login, body, Number(number))),
    "PATCH /issues/comments/(\\d+)": patch(github.comments),
    "GET /pulls/(\\d+)/comments": (_, number) => on(github.threadComments, number),
    "POST /pulls/\\d+/comments/(\\d+)/replies": ({ body }, id) =>
      withId(github.threadComments, id, (first) =>
        unless(first.in_reply_to_id, () => github.sayInThread(github.login, body, first)),
      ),
    "PATCH /pulls/comments/(\\d+)": patch(github.threadComments),
    "POST /(issues|pulls)/comments/(\\d+)/reactions": (_, kind, id) =>
      withId(kind === "pulls" ? github.threadComments : github.comments, id, () => ({
        id: github.reactions.push(Number(id)),
      })),
  };
}
