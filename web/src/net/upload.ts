import { MAX_FILE_BYTES } from "./constants.gen";

/** Sent as bytes, because the server reads more text encodings than a browser does. */
export async function inBase64(
  file: Blob,
): Promise<{ content: string } | "tooLarge" | "unreadable"> {
  // The server would refuse it too, but only after the whole upload.
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const reader = new FileReader();
  await new Promise((ended) => {
    reader.onloadend = ended;
    reader.readAsDataURL(file);
  });
  if (typeof reader.result !== "string") return "unreadable";
  return { content: reader.result.split(";base64,")[1] ?? "" };
}
