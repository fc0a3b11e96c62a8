/** Not `randomUUID`, which a page on plain http does not have. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
