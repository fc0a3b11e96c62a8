import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freshDataDir, stopProcess, temporaryDir, waitForOutput } from "@toolbay/fixtures";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { isUnavailable } from "../../src/database/database-errors.ts";
import { lockFolder } from "../../src/database/embedded/lock-folder.ts";
import { openEmbedded } from "../../src/database/embedded/open-embedded.ts";
import { startEngine } from "../../src/database/embedded/start-engine.ts";
import { hasEmbeddedData, openDatabase } from "../../src/database/open-database.ts";
import { silentLogger } from "../../src/logging/logger.ts";

async function open(dataDir: string) {
  const database = await openDatabase({ dataDir, logger: silentLogger });
  onTestFinished(() => database.close());
  return database;
}

/** In this thread, where a test can watch the file system. */
async function openHere(dataDir: string) {
  const database = await openEmbedded(dataDir, silentLogger, startEngine);
  onTestFinished(() => database.close());
  return database;
}

const WRITER = join(import.meta.dirname, "endless-writer.ts");

function startWriter(dataDir: string) {
  const child = spawn(process.execPath, [WRITER, dataDir]);
  onTestFinished(() => stopProcess(child, "SIGKILL"));
  return child;
}

describe("the embedded database", () => {
  it("works in a program that Node watches", async () => {
    const watcher = spawn(process.execPath, ["--watch", WRITER, await freshDataDir()]);
    onTestFinished(() => stopProcess(watcher, "SIGTERM"));
    await expect(waitForOutput(watcher, /committed 3\n/)).resolves.toBeDefined();
  });

  it("syncs its log to disk before each commit returns", async () => {
    const dataDir = await freshDataDir();
    const database = await openHere(dataDir);
    await database.sql("create table synced (id int)");
    const wal = join(dataDir, "database/pg_wal");
    const walFiles = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);
    const fsync = vi.spyOn(fs, "fsyncSync");
    onTestFinished(() => fsync.mockRestore());

    for (let id = 0; id < 20; id++) {
      fsync.mockClear();
      await database.run({ name: "insert", text: "insert into synced values ($1)" }, [`${id}`]);
      const [descriptor] = fsync.mock.lastCall;
      expect(walFiles).toContain(fs.fstatSync(descriptor).ino);
    }
  });

  it("fails at once after the disk has, and opens again with its data", async () => {
    const dataDir = await freshDataDir();
    const database = await openHere(dataDir);
    await database.sql("create table kept as select 1 as id");
    const fsync = vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
      throw Object.assign(new Error("No space left"), { code: "ENOSPC" });
    });
    onTestFinished(() => fsync.mockRestore());

    const insert = { name: "insert", text: "insert into kept values (2)" };
    await expect(database.run(insert, [])).rejects.toSatisfy(isUnavailable);
    await expect(database.sql("select 1")).rejects.toThrow(/No space left.*restart Toolbay/);
    await expect(database.db.execute("select 1")).rejects.toSatisfy(isUnavailable);
    await database.close();
    const reopened = await open(dataDir);
    expect((await reopened.sql("select id from kept")).rows).toContainEqual({ id: 1 });
  });

  it("closes its thread once the disk is full, and keeps every commit", async () => {
    const dataDir = await freshDataDir();
    // In blocks of 512 bytes. The log passes these 12 MiB after some hundred rows.
    const limited = ["-c", 'ulimit -f 24576 && exec "$@"', "sh", process.execPath, WRITER, dataDir];
    const writer = spawn("sh", limited);
    onTestFinished(() => stopProcess(writer, "SIGKILL"));
    const [, answered] = await waitForOutput(writer, /committed (\d+)\nclosed\n/);

    const database = await open(dataDir);
    const kept = await database.sql("select count(*) from written where id <= $1", [answered]);
    expect(kept.rows).toEqual([{ count: answered }]);
  });

  it("is unavailable, and says why once, after its thread has died", async () => {
    const logger = { ...silentLogger, error: vi.fn() };
    const starting = once(process, "worker");
    const database = await openDatabase({ dataDir: await freshDataDir(), logger });
    const [thread] = await starting;
    // The thread takes anything but bytes for the options of `close`, and throws on these.
    thread.postMessage(null);
    await new Promise((resolve) => thread.on("exit", resolve));

    for (const query of ["select 1", "select 2"]) {
      await expect(database.sql(query)).rejects.toMatchObject({
        code: "storage_unavailable",
        message: expect.stringMatching(/stopped: Cannot .*restart Toolbay/),
      });
    }
    expect(logger.error).toHaveBeenCalledOnce();
    await database.close();
  });

  it("takes no notice of variables that are meant for a PostgreSQL server", async () => {
    vi.stubEnv("PGSSLMODE", "require");
    vi.stubEnv("PGSSLNEGOTIATION", "direct");
    onTestFinished(() => void vi.unstubAllEnvs());
    const database = await open(await freshDataDir());
    expect((await database.sql("select 1 as id")).rows).toEqual([{ id: 1 }]);
  });

  it("leaves the event loop free while a statement runs", async () => {
    const database = await open(await freshDataDir());
    const slow = database.sql("select count(*) from generate_series(1, 3000000)");
    const first = await Promise.race([slow, setTimeout(20, "timer")]);
    expect(first).toBe("timer");
    expect((await slow).rows).toEqual([{ count: "3000000" }]);
  });

  it("keeps prepared statements and transactions sound after an error", async () => {
    const database = await open(await freshDataDir());
    await database.sql("create table unique_ids (id int primary key)");
    const insert = { name: "insert", text: "insert into unique_ids values ($1) returning id" };
    await database.run(insert, ["1"]);
    await expect(database.run(insert, ["1"])).rejects.toThrow(/duplicate key/);
    const broken = "begin; insert into unique_ids values (2); select 1 / 0; commit";
    await expect(database.sql(broken)).rejects.toThrow(/division by zero/);
    expect(await database.run(insert, ["2"])).toEqual([["2"]]);
  });

  it("answers what was asked before it closes, and refuses what comes after", async () => {
    const database = await open(await freshDataDir());
    const before = [1, 2, 3].map((id) => database.sql(`select ${id} as id`));
    await database.close();
    expect((await Promise.all(before)).map(({ rows }) => rows[0].id)).toEqual([1, 2, 3]);
    await expect(database.sql("select 1")).rejects.toSatisfy(isUnavailable);
  });

  it("refuses a second process by name, and keeps every commit when the first is killed", async () => {
    const dataDir = await freshDataDir();
    const writer = startWriter(dataDir);
    let output = "";
    writer.stdout.on("data", (chunk) => {
      output += chunk;
    });
    await waitForOutput(writer, /committed 100\n/);
    await expect(open(dataDir)).rejects.toMatchObject({
      code: "startup_refused",
      message: expect.stringContaining(
        `${dataDir} is in use by another Toolbay (process ${writer.pid} on ${hostname()})`,
      ),
    });

    await stopProcess(writer, "SIGKILL");
    const database = await open(dataDir);
    const answered = output.split("\n").length - 1;
    const kept = await database.sql("select count(*)::int from written where id <= $1", [answered]);
    expect(kept.rows).toEqual([{ count: answered }]);
  });

  it("starts afresh, for its owner only, after a kill while it was first being made", async () => {
    const dataDir = join(await temporaryDir(), "new");
    const writer = startWriter(dataDir);
    const hasBegun = () => fs.existsSync(join(dataDir, "database.new/PG_VERSION"));
    await vi.waitUntil(hasBegun, { timeout: 100_000, interval: 5 });
    await stopProcess(writer, "SIGKILL");
    expect(hasEmbeddedData(dataDir)).toBe(false);

    const database = await open(dataDir);
    expect((await database.sql("select from toolbay.migrations")).rows).not.toEqual([]);
    expect(hasEmbeddedData(dataDir)).toBe(true);
    expect(fs.readdirSync(dataDir).sort()).toEqual(["database", "lock"]);
    for (const folder of [dataDir, join(dataDir, "database")]) {
      expect(fs.statSync(folder).mode & 0o777).toBe(0o700);
    }
  }, 180_000);

  it("gathers statistics by itself, also of rows that an earlier process wrote", async () => {
    const dataDir = await freshDataDir();
    const earlier = await open(dataDir);
    await earlier.sql("create table toolbay.grown as select generate_series(1, 10000) as id");
    await earlier.close();

    const database = await open(dataDir);
    const highest = async () => {
      const { rows } = await database.sql(`select max(bound) from pg_stats,
        unnest(histogram_bounds::text::int[]) as bound where tablename = 'grown'`);
      return rows[0].max;
    };
    const patiently = { timeout: 30_000, interval: 200 };
    await expect.poll(highest, patiently).toBeGreaterThan(9000);
    await database.sql("insert into toolbay.grown select generate_series(10001, 20000)");
    await expect.poll(highest, patiently).toBeGreaterThan(19_000);
  });

  it("vacuums a large table in a lull", async () => {
    const database = await open(await freshDataDir());
    await database.sql("create table large as select generate_series(1, 100000) as id");
    await database.sql("analyze large; delete from large where id <= 30000");
    const vacuums = async () =>
      (await database.sql("select pg_stat_get_vacuum_count('large'::regclass)::int as n")).rows[0]
        .n;
    await expect.poll(vacuums, { timeout: 30_000, interval: 200 }).toBe(1);
  });

  it("reclaims dead rows and old log by itself", async () => {
    const database = await open(await freshDataDir());
    await database.sql(`create table churn (body text);
      alter table churn alter body set storage external;
      insert into churn select repeat('x', 40000) from generate_series(1, 1000);
      delete from churn`);
    const isTidy = async () => {
      const { rows } = await database.sql(`select from pg_control_checkpoint()
        where pg_current_wal_insert_lsn() - redo_lsn < 32e6
        and pg_total_relation_size('churn') < 2e6`);
      return rows.length === 1;
    };
    expect(await isTidy()).toBe(false);
    await vi.waitUntil(isTidy, { timeout: 50_000, interval: 200 });
  });
});

describe.each(["short", "long".repeat(40)])("the lock on a folder named %s", (name) => {
  it("goes to exactly one of several who ask together, and is free once released", async () => {
    const dataDir = join(await temporaryDir(), name);
    const claims = await Promise.allSettled([1, 2, 3].map(() => lockFolder(dataDir)));
    const won = claims.filter((claim) => claim.status === "fulfilled");
    expect(won).toHaveLength(1);
    await won[0].value();
    const release = await lockFolder(dataDir);
    await release();
    expect(fs.readdirSync(join(dataDir, "lock"))).toEqual(["holder"]);
  });
});
