/** The server refuses more, but only after it has all been sent. */
const MAX_FILE_BYTES = 1_000_000;

/** As bytes, because the server forgives more encodings than a browser does. */
export async function inBase64(
  file: Blob,
): Promise<{ content: string } | "tooLarge" | "unreadable"> {
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return "unreadable";
  const letters = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return { content: btoa(letters.join("")) };
}
