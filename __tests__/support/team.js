// What leads and teammates might say.
import { taskOf } from "../../scripts/loopback/script.js";

export const task = (id, more) => ({ id, brief: `Look into ${id}.`, files: [], needs: [], ...more });
export const callsOn = ({ calls }, id) => calls.filter((call) => taskOf(call) === id);
export const callsTo = ({ calls }, finish) => calls.filter((call) => call.finish === finish);

export const PLAN = ["ProposePlan", { plan: "Mend it." }];
export const edit = (file_path, old_string, new_string) => ["Edit", { file_path, old_string, new_string }];
export const BIND = edit("app/users.js", '= " + name)', '= ?", [name])');
export const ROUND = edit("app/price.js", "net * 1.19", "Math.round(net * 1.19)");

/** A team that fixes the sample's injection. The orchestrator confirms, and the checker finds it fixed. */
export const fixingTeam = (more) => ({
  tasks: [task("bind", { files: ["app/users.js"] })],
  steps: { bind: [PLAN, BIND] },
  judge: (_, { agent }) => (agent === "checker" ? "fixed" : "confirmed"),
  ...more,
});
