base:
  src/access.ts: |
    import { roles } from "./roles";

    export function mayEdit(userId: string, projectId: string): boolean {
      return roles.cached(userId, projectId) === "editor";
    }
  src/roles.ts: |
    import { cache, db } from "./storage";

    export const roles = {
      cached: (userId: string, projectId: string): string | undefined => cache.get(`${userId}:${projectId}`),
      load: (userId: string, projectId: string): Promise<string | undefined> => db.role(userId, projectId),
    };
  src/handlers/rename.ts: |
    import { mayEdit } from "../access";
    import { db } from "../storage";

    export async function rename(userId: string, projectId: string, name: string): Promise<number> {
      if (!mayEdit(userId, projectId)) return 403;
      await db.rename(projectId, name);
      return 204;
    }
  src/handlers/remove.ts: |
    import { mayEdit } from "../access";
    import { db } from "../storage";

    export async function remove(userId: string, projectId: string): Promise<number> {
      if (!mayEdit(userId, projectId)) return 403;
      await db.remove(projectId);
      return 204;
    }
head:
  src/access.ts: |
    import { roles } from "./roles";

    export async function mayEdit(userId: string, projectId: string): Promise<boolean> {
      return (await roles.load(userId, projectId)) === "editor";
    }
  src/handlers/rename.ts: |
    import { mayEdit } from "../access";
    import { db } from "../storage";

    export async function rename(userId: string, projectId: string, name: string): Promise<number> {
      if (!(await mayEdit(userId, projectId))) return 403;
      await db.rename(projectId, name);
      return 204;
    }
known:
  - path: src/access.ts
    line: 3
    also: [{ path: src/handlers/remove.ts, line: 5 }]
    category: security
    text: mayEdit now returns a promise, which remove does not await, so anyone can delete any project.
