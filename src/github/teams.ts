// Looks up whether someone is in a team. The workflow's own token cannot see teams.

import { type GitHub, isForbidden, statusOf } from "./client.js";

/** `why` is set if the token cannot tell. */
export type Membership = { isMember: boolean; why?: string };

const TEAMS_PERMISSION =
  "`github-token` must be a token that can read the organisation's members, which the workflow's own cannot";

/** `team` is `organisation/slug`. */
export async function membershipOf({ octokit }: GitHub, team: string, username: string): Promise<Membership> {
  const [org = "", slug = ""] = team.split("/");
  try {
    const found = await octokit.rest.teams
      .getMembershipForUserInOrg({ org, team_slug: slug, username })
      .catch((error) => {
        if (statusOf(error) !== 404) throw error;
      });
    // GitHub answers 404 both for someone who is no member and for a team that the token cannot see.
    if (!found) await octokit.rest.teams.getByName({ org, team_slug: slug });
    return { isMember: found?.data.state === "active" };
  } catch (error) {
    const isUnseen = statusOf(error) === 404 || isForbidden(error);
    return {
      isMember: false,
      why: isUnseen
        ? `the team must exist, and ${TEAMS_PERMISSION}`
        : `GitHub answered ${statusOf(error) ?? "nothing"}`,
    };
  }
}
