const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
const ratio = (part, whole) => (whole === 0 ? undefined : part / whole);
const percent = (value) => (value === undefined ? "-" : `${Math.round(100 * value)}%`);

/** With `agent`, only its findings count. Two findings of one known problem are one hit and one miss: the second is noise. */
export function score(results, agent) {
  const counts = results.map(({ report, known, matches }) => {
    const own = report.findings.filter(({ agents }) => !agent || agents.includes(agent));
    const hits = matches.filter(({ id }) => own.some((finding) => finding.id === id));
    const found = new Set(hits.map(({ index }) => index)).size;
    const record = [...report.agents, ...report.support].find(({ name }) => name === agent);
    const { usage, seconds } = agent ? (record ?? { usage: { costUsd: 0 }, seconds: 0 }) : report;
    return {
      reported: own.length,
      right: Math.min(found, new Set(hits.map(({ id }) => id)).size),
      known: known.length,
      found,
      costUsd: usage.costUsd,
      seconds,
    };
  });
  const sums = Object.fromEntries(
    ["reported", "right", "known", "found", "costUsd", "seconds"].map((key) => [key, total(counts, (one) => one[key])]),
  );
  const [precision, recall] = [ratio(sums.right, sums.reported), ratio(sums.found, sums.known)];
  const f1 = recall === undefined ? undefined : (ratio(2 * (precision ?? 0) * recall, (precision ?? 0) + recall) ?? 0);
  return { ...sums, precision, recall, f1 };
}

function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows
    .map((row) => row.map((cell, i) => String(cell)[i === 0 ? "padEnd" : "padStart"](widths[i])).join("  "))
    .join("\n");
}

function scores(title, entries) {
  const row = ([name, one]) => [
    name,
    one.reported,
    one.known,
    one.found,
    percent(one.precision),
    percent(one.recall),
    percent(one.f1),
    `$${one.costUsd.toFixed(3)}`,
    `${one.seconds.toFixed(0)} s`,
  ];
  return table([
    [title, "reported", "known", "found", "precision", "recall", "F1", "cost", "time"],
    ...entries.map(row),
  ]);
}

function byCategory(results) {
  const known = results.flatMap(({ known: own, matches }) =>
    own.map(({ category = "none" }, i) => ({ category, isFound: matches.some(({ index }) => index === i) })),
  );
  const rows = [...new Set(known.map(({ category }) => category))].sort().map((category) => {
    const own = known.filter((one) => one.category === category);
    const found = own.filter(({ isFound }) => isFound).length;
    return [category, own.length, found, percent(found / own.length)];
  });
  return table([["category", "known", "found", "recall"], ...rows]);
}

/** A case with a `problem` is listed and not scored: an unfinished review must not count as a clean one. */
export function summarise(all) {
  const results = all.filter(({ problem }) => !problem);
  const agents = [
    ...new Set(results.flatMap(({ report }) => [...report.agents, ...report.support].map(({ name }) => name))),
  ];
  return [
    scores("case", [
      ...results.map((result) => [result.id, score([result])]),
      [`all ${results.length} scored`, score(results)],
    ]),
    scores(
      "agent",
      agents.map((name) => [name, score(results, name)]),
    ),
    byCategory(results),
    ...all.filter(({ problem }) => problem).map(({ id, problem }) => `Not scored: ${id}: ${problem}`),
  ].join("\n\n");
}
