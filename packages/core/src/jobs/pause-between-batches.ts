import { setTimeout as sleep } from "node:timers/promises";

/** Lets calls have the database. The embedded one has a single connection, which they all share. */
export const pauseBetweenBatches = () => sleep(5);
