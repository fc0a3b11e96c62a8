import { LIBRARY_PATH } from "../plugins/library-paths.ts";

export const GALLERY_PATH = `${LIBRARY_PATH}/gallery`;

/** Where a plugin can come from, besides a URL typed into the library's drawer. */
export const sources = [
  { path: GALLERY_PATH, label: "Gallery" },
  { path: `${LIBRARY_PATH}/marketplace`, label: "Marketplace" },
  { path: `${LIBRARY_PATH}/import`, label: "Import", tab: "Import and export" },
];
