/** The server refuses more, but only after it has all been sent. */
const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** As bytes, because the server forgives more encodings than a browser does. */
export async function inBase64(
  file: Blob,
): Promise<{ content: string } | "tooLarge" | "unreadable"> {
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const reader = new FileReader();
  await new Promise((ended) => {
    reader.onloadend = ended;
    reader.readAsDataURL(file);
  });
  if (typeof reader.result !== "string") return "unreadable";
  return { content: reader.result.split(";base64,")[1] ?? "" };
}

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
