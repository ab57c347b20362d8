# The demo's pull request. It has four planted faults, and `replies` is what the scripted model says of them.
title: Add invoice search and refunds
body: Support staff asked to search a customer's invoices, and customers can now refund their own.
base:
  src/db.js: |
    import { pool } from "./pool.js";

    export async function query(sql, params = []) {
      return (await pool.query(sql, params)).rows;
    }
  src/payments.js: |
    import { gateway } from "./gateway.js";

    /** Pays `cents` back to the card that paid the invoice. */
    export const sendRefund = (invoice, cents) => gateway.refund(invoice.charge_id, cents);
  src/invoices.js: |
    import { query } from "./db.js";

    export async function getInvoice(customerId, id) {
      const [invoice] = await query("select * from invoices where id = $1 and customer_id = $2", [id, customerId]);
      return invoice;
    }
  src/routes.js: |
    import { getInvoice } from "./invoices.js";

    export function routes(app) {
      app.get("/invoices/:id", (request) => getInvoice(request.customer.id, request.params.id));
    }
  test/invoices.test.js: |
    import { getInvoice } from "../src/invoices.js";
    import { seed } from "./seed.js";

    test("a customer cannot read another's invoice", async () => {
      const { invoice, stranger } = await seed();
      expect(await getInvoice(stranger.id, invoice.id)).toBeUndefined();
    });
head:
  src/invoices.js: |
    import { query } from "./db.js";
    import { sendRefund } from "./payments.js";

    export async function getInvoice(customerId, id) {
      const [invoice] = await query("select * from invoices where id = $1 and customer_id = $2", [id, customerId]);
      return invoice;
    }

    export async function searchInvoices(customerId, term) {
      const invoices = await query(`select * from invoices where customer_id = $1 and memo like '%${term}%'`, [customerId]);
      for (const invoice of invoices) {
        invoice.lines = await query("select * from invoice_lines where invoice_id = $1", [invoice.id]);
      }
      return invoices;
    }

    export async function refund(customerId, id, cents) {
      const invoice = await getInvoice(customerId, id);
      if (!invoice || !Number.isInteger(cents) || cents <= 0) throw new Error("Invalid refund");
      if (cents > invoice.total_cents) throw new Error("Refund exceeds the invoice");
      await sendRefund(invoice, cents);
      await query("update invoices set refunded_cents = refunded_cents + $1 where id = $2", [cents, id]);
    }
  src/routes.js: |
    import { getInvoice, refund, searchInvoices } from "./invoices.js";

    export function routes(app) {
      app.get("/invoices", (request) => searchInvoices(request.customer.id, request.query.q));
      app.get("/invoices/:id", (request) => getInvoice(request.customer.id, request.params.id));
      app.post("/invoices/:id/refund", (request) => refund(request.customer.id, request.params.id, request.body.cents));
    }
  package-lock.json: |
    { "lockfileVersion": 3 }
replies:
  security:
    - path: src/invoices.js
      line: 10
      quote: memo like '%${term}%'
      title: Search term reaches SQL unescaped
      detail: "`GET /invoices?q=` passes `q` straight into the query, so `' or 1=1 --` gives any customer every invoice."
      fix: Bind it, as in `memo like '%' || $2 || '%'`.
      evidence: [{ path: src/routes.js, line: 4 }]
      severity: critical
  correctness:
    - path: src/invoices.js
      line: 20
      quote: if (cents > invoice.total_cents)
      title: An invoice can be refunded again and again
      detail: The check ignores `refunded_cents`, so every repeat of a full refund passes it and pays out.
      fix: Reserve the amount first, in one `update` that requires `refunded_cents + $1 <= total_cents`.
      severity: critical
  performance:
    - path: src/invoices.js
      line: 12
      quote: invoice.lines = await query(
      title: One query for each invoice found
      detail: A search that matches 500 invoices makes 501 queries, one after another.
      fix: Load the lines once, with `where invoice_id = any($1)`.
      severity: warning
  test-coverage:
    - path: src/invoices.js
      line: 17
      quote: export async function refund(
      title: Refund limits have no test
      detail: Either guard could be removed with every test still passing.
      fix: In `test/invoices.test.js`, refund 0 and one cent more than the total, and expect both to throw.
      severity: info
