base:
  src/query.ts: |
    const COLUMNS = ["name", "price", "created_at"];

    export function parseQuery(raw: Record<string, string>): { sort: string; page: number } {
      const page = Number.parseInt(raw.page, 10);
      return { sort: COLUMNS.includes(raw.sort) ? raw.sort : "name", page: page > 0 && page < 1000 ? page : 0 };
    }
  src/products.ts: |
    import { db } from "./db";
    import { parseQuery } from "./query";

    export function listProducts(raw: Record<string, string>) {
      const { page } = parseQuery(raw);
      return db.all("select * from products order by name, id limit 50 offset ?", [page * 50]);
    }
head:
  src/products.ts: |
    import { db } from "./db";
    import { parseQuery } from "./query";

    export function listProducts(raw: Record<string, string>) {
      const { page, sort } = parseQuery(raw);
      return db.all(`select * from products order by ${sort}, id limit 50 offset ?`, [page * 50]);
    }
known: []
