// An image of Python's memory, kept on the device. It is too large to download.
// It goes in parts, since a browser copies a whole body several times on its way to the disk.
const PART = 2 ** 21; // bytes

/** Frees it now, in browsers that can. An idle worker may keep its garbage for minutes. */
export const release = ({ buffer }: Uint8Array) =>
  (buffer as { transfer?: (size: number) => void }).transfer?.(0);

export async function imageStore(folder: URL, version: string) {
  const cache = await caches.open(`python ${folder}`);
  const keyOf = (part: number | "size") =>
    new URL(`image/${encodeURIComponent(version)}/${part}`, folder);
  const starts = (size: number) =>
    Array.from({ length: Math.ceil(size / PART) }, (_, part) => part * PART);

  return {
    async read(): Promise<Uint8Array | undefined> {
      const size = await cache.match(keyOf("size"));
      if (!size) return;
      const image = new Uint8Array(await size.json());
      const readPart = async (at: number) => {
        const part = (await cache.match(keyOf(at))) as Response;
        image.set(new Uint8Array(await part.arrayBuffer()), at);
      };
      await Promise.all(starts(image.length).map(readPart));
      return image;
    },

    async write(take: () => Uint8Array) {
      for (const old of await cache.keys()) await cache.delete(old);
      const image = take() as Uint8Array<ArrayBuffer>;
      for (const at of starts(image.length)) {
        await cache.put(keyOf(at), new Response(image.subarray(at, at + PART)));
      }
      await cache.put(keyOf("size"), new Response(String(image.length)));
      release(image);
    },
  };
}
