import type { Listing } from "./read-listing.ts";
import { urlWithVariables } from "./read-listing.ts";

const MAX_WORDS = 12;

/** Lower-case words without accents, each after a space. */
function fold(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${plain.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
}

interface Indexed {
  listing: Listing;
  title: string;
  /** The registry name and the host. Nearly every name starts with `io.github`, which says nothing. */
  owner: string;
  description: string;
}

function scoreWord({ title, owner, description }: Indexed, word: string): number {
  if (title.includes(` ${word} `)) return 8;
  if (title.includes(` ${word}`)) return 6;
  if (owner.includes(` ${word}`)) return 4;
  if (title.includes(word) || owner.includes(word)) return 3;
  if (description.includes(` ${word}`)) return 2;
  return description.includes(word) ? 1 : 0;
}

function score(item: Indexed, query: string, words: string[]): number {
  let sum = item.title === query ? 100 : 0;
  for (const word of words) {
    const points = scoreWord(item, word);
    if (points === 0) return 0;
    sum += points;
  }
  return sum;
}

/** The listings in memory. At a registry's size one scan is quick, and it finds parts of words. */
export class ListingIndex {
  readonly #items: Indexed[];

  constructor(listings: Listing[]) {
    const items = listings.map((listing) => {
      const host = urlWithVariables(listing).split("/")[2] ?? "";
      return {
        listing,
        title: fold(listing.entry.name),
        owner: fold(`${listing.id.replace(/^io\.github\./, "")} ${host}`),
        description: fold(listing.entry.description),
      };
    });
    const order = ({ listing, title }: Indexed) =>
      `${Number(listing.deprecated)}${title}${listing.id}`;
    this.#items = items
      .map((item) => ({ item, key: order(item) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ item }) => item);
  }

  get(id: string): Listing | undefined {
    return this.#items.find(({ listing }) => listing.id === id)?.listing;
  }

  /** Those that match every word, best first. */
  search(text: string): Listing[] {
    const query = fold(text.replace(/\bio\.github\./i, ""));
    const words = query.split(" ").filter(Boolean).slice(0, MAX_WORDS);
    if (words.length === 0) return this.#items.map(({ listing }) => listing);
    return this.#items
      .map((item) => ({ listing: item.listing, points: score(item, query, words) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .map(({ listing }) => listing);
  }
}
