import { openDatabase } from "../../src/database/open-database.ts";
import { silentLogger } from "../../src/logging/logger.ts";

// Run as a process of its own. It prints each row's number once that row is committed.
const database = await openDatabase({ dataDir: process.argv[2], logger: silentLogger });
await database.sql("create table written (id int primary key, body bytea)");
const insert = { name: "insert", text: "insert into written values ($1, $2)" };
try {
  for (let id = 1; ; id++) {
    await database.run(insert, [String(id), crypto.getRandomValues(new Uint8Array(5000))]);
    await new Promise((resolve) => process.stdout.write(`committed ${id}\n`, resolve));
  }
} finally {
  await database.close();
  console.log("closed");
}
