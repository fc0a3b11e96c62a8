import { localPathSchema } from "@toolbay/contract";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";

/** The page to open after signing in. Anything but a path on this origin gives the library. */
export function returnPath(next: string): string {
  return localPathSchema.safeParse(next).data ?? LIBRARY_PATH;
}
